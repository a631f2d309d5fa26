"""What a face's name says about it. Plain text in and out, with no database."""
