"""Turns a photo into a draft with a trained model. It runs on OpenVINO, and never loads torch."""
