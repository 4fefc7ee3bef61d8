"""Readers that give every data set the same records. Only `dataset` and `samplers` need torch."""
