"""Label assigners."""
