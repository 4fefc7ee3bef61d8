"""Plain NumPy types and box operations that every other layer shares."""
