"""Back ends that need no torch."""
