"""Policy files and templates: finding, loading and writing them."""
