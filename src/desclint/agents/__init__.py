"""Coding agents: their hook protocols and settings, and the pull requests that they submit."""
