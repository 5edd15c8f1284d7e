"""GitLab's REST API, and its pipelines."""
