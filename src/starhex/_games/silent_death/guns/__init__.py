"""Cannon: the dice rule, who may shoot what, and the phase."""
