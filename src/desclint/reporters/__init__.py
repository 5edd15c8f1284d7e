"""Results in, text out. Each format makes a stranger's text harmless in its own way."""
