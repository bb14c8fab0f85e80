"""Silhouette in the lab."""
