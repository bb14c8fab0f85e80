"""Draws a side's sight in the core's vocabulary of pieces, sheets and overlays."""
