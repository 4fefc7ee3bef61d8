"""The runner, its hooks, and the files that a run reads and writes."""
