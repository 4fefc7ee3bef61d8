"""Looking at data and results."""
