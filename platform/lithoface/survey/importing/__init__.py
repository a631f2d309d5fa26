"""Stations, face positions and assays from tables. Each file is previewed by the steps that would store it."""
