"""Reads a description against a template: which text answers which section."""
