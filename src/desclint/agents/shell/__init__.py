"""Reads a bash script, and never runs it."""
