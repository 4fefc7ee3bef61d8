"""Joining the sightings of one object in several photos."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

# Sightings in aligned photos are one object within this share of its length, or these meters if that is more.
REACH, MIN_REACH = 0.45, 1.2
MAX_SIZE_RATIO = 2.5
LOCAL_TIES = 8


class Sightings(NamedTuple):
    """One row for each box that has a position.

    Attributes:
        places: Complex meters in the flight's plane.
        groups: Photos that ties connect, directly or not, have one number.
    """

    photos: np.ndarray
    groups: np.ndarray
    places: np.ndarray
    lengths: np.ndarray
    errors: np.ndarray
    labels: np.ndarray


def join_sightings(seen: Sightings, ties: Mapping[tuple[int, int], tuple[np.ndarray, np.ndarray]]) -> list[list[int]]:
    """Return the rows of each object. The nearest are joined first, and never two of one photo.

    Args:
        ties: For pairs of photos, the earlier first, where each puts their shared features.
    """
    if not len(seen.places):
        return []
    points, reaches = np.column_stack([seen.places.real, seen.places.imag]), np.maximum(REACH * seen.lengths, MIN_REACH)
    is_one_group = len(set(seen.groups.tolist())) == 1
    nearby = KDTree(points).query_ball_point(
        points, 2 * reaches if is_one_group else 2 * np.maximum(reaches, seen.errors)
    )
    links = []
    for first, second in ((row, other) for row, near in enumerate(nearby) for other in near):
        sizes = seen.lengths[[first, second]]
        if seen.photos[first] >= seen.photos[second] or (
            seen.labels[first] != seen.labels[second] and sizes.max() > MAX_SIZE_RATIO * sizes.min()
        ):
            continue
        gap = seen.places[second] - seen.places[first]
        if tie := ties.get((seen.photos[first], seen.photos[second])):  # uneven ground shifts the features nearby alike
            rows = np.argsort(abs(tie[0] - seen.places[first]))[:LOCAL_TIES]
            shifts = tie[1][rows] - tie[0][rows]
            gap -= np.median(shifts.real) + 1j * np.median(shifts.imag)
        aligned = seen.groups[first] == seen.groups[second]
        limit = reaches[[first, second]].max() if aligned else seen.errors[[first, second]].sum()
        if abs(gap) < limit:
            links.append((not aligned, abs(gap), first, second, limit))

    objects = {row: [row] for row in range(len(points))}
    for _, _, first, second, limit in sorted(links):
        one, other = objects[first], objects[second]
        apart = abs(seen.places[one].mean() - seen.places[other].mean())
        if apart < 1.5 * limit and set(seen.photos[one]).isdisjoint(seen.photos[other]):
            one += other
            objects.update(dict.fromkeys(other, one))
    return [rows for row, rows in objects.items() if rows[0] == row]
