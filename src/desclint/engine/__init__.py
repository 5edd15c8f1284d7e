"""Judges a description by a policy."""
