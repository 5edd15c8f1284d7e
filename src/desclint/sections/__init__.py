"""A template's sections, and where and how a description answers them."""
