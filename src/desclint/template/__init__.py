"""Reads a template: its sections, and which of them it requires."""
