"""Where text comes from: files, git and GitHub."""
