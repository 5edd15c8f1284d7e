"""Words, the phrasing of messages, and escaping."""
