"""Anchors, targets, box operations and model scaling."""
