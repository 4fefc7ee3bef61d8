"""Building back ends and exports from weights files. This needs torch."""
