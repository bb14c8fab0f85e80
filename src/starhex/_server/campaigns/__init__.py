"""Campaigns over HTTP: who may do what to one, and how it is kept in step with its battles."""
