"""Silhouette on paper: record sheets, and a Nebula character's sheet."""
