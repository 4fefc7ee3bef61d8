"""Letterboxing, and augmentation of whole batches on the training device."""
