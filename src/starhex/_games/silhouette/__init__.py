"""Silhouette: vehicles and starships, with opposed rolls and damage against thresholds."""
