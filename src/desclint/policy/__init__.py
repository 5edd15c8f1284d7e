"""What is asked of a description, and the facts that it can depend on."""
