"""What is asked of a description, and how templates and policy files combine to say so."""
