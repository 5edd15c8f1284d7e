"""The `desclint` command: one module for each subcommand, with `configure` and `run`."""
