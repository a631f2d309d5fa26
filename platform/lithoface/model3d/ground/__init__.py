"""The ground between mapped faces, with no Django. Lengths are in metres."""
