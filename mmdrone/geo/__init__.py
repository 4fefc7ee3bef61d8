"""Putting detections on a map: from orthomosaics, and from the photos of a flight."""
