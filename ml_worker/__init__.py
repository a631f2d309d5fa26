"""Learns domains and objects from labelled photos, and drafts maps with what it learnt.

The entry points are `training.train`, `mapper.Mapper` and `evaluation.evaluate`. They speak in the types of `data`,
and know nothing of the database or of photo files.
"""
