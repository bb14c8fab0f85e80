"""Torpedoes and missiles, and the defences against them."""
