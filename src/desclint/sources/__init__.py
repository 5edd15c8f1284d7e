"""Where text comes from on this machine: files, git, commit messages and histories."""
