"""The API of Gitea and Forgejo, where it differs from GitHub's."""
