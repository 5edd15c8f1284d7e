"""The words that desclint knows, by language."""
