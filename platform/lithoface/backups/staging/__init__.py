"""A restore is built beside the site's database, and takes its place in one step or not at all."""
