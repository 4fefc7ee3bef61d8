"""Threads, progress bars, machine limits and packaged files."""
