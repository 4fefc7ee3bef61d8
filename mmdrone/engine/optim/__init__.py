"""Optimizers and their wrapper."""
