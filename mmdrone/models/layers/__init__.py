"""Convolutions and blocks."""
