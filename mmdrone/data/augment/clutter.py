"""Drawn stones and tree shadows. City images have few of either, so a detector takes rocks for people."""

from collections.abc import Sequence

import cv2
import numpy as np

STONE_COUNTS, STONE_RADII, STONE_GRAYS = (5, 150), (2, 12), (50, 225)
STONE_TINT, WARM = 0.04, np.array([-0.1, -0.02, 0.1])  # stones are gray, or lean to brown
SHRUB_SHARE, LEAF = 0.15, np.array([0.45, 0.75, 0.6])
CORNERS = 6


def add_stones(window: np.ndarray, boxes: np.ndarray, random: np.random.Generator) -> None:
    """Scatter sunlit stones, or at times leaves, over a BGR window, in place, and off its (n, 4) `boxes`."""
    size, count = np.array(window.shape[1::-1]), int(np.exp(random.uniform(*np.log(STONE_COUNTS))))
    usual = np.exp(random.uniform(*np.log(STONE_RADII)))
    color = random.uniform(*STONE_GRAYS) * (1 + STONE_TINT * random.normal(0, 1, 3) + WARM * random.uniform(-0.3, 1.2))
    heaps = random.integers(1, 4) if random.random() < 0.5 else count
    if random.random() < SHRUB_SHARE:
        usual, count, heaps, color = STONE_RADII[0], STONE_COUNTS[1], random.integers(2, 12), color * LEAF
    radii = (usual * random.lognormal(0, 0.45, count)).clip(1.5, 40)
    centers = random.choice(random.random((heaps, 2)) * size, count)
    centers += random.normal(0, 1, (count, 2)) * usual * random.uniform(1.5, 6, 2)
    reach = 1.5 * radii[:, None, None]
    free = ~((centers[:, None] + reach > boxes[:, :2]) & (centers[:, None] - reach < boxes[:, 2:])).all(-1).any(1)
    centers, radii, count = centers[free, None], radii[free, None, None], int(free.sum())

    turns = (np.arange(CORNERS) + random.uniform(-0.5, 0.5, (count, CORNERS))) / CORNERS + random.random((count, 1))
    corners = np.stack([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)], -1)
    corners = centers + radii * corners @ (np.eye(2) + random.normal(0, 0.3, (count, 2, 2)))
    sun = random.normal(0, 0.35, 2)
    colors = (color * random.uniform(0.6, 1.25, (count, 1))).clip(0, 255).tolist()
    outlines, casts = ((8 * points).astype(np.int32) for points in (corners, corners + sun * radii))
    stones, cover, shadow = np.zeros_like(window), *np.zeros((2, *window.shape[:2]), np.uint8)
    for outline, cast, fill in zip(outlines, casts, colors):
        cv2.fillPoly(shadow, [cast], 1, shift=3)
        cv2.fillPoly(cover, [cast], 0, shift=3)
        cv2.fillPoly(cover, [outline], 1, shift=3)
        cv2.fillPoly(stones, [outline], fill, shift=3)

    # The distance to a polygon's edge is a roof of flat facets. Noise makes them uneven.
    height = np.minimum(cv2.distanceTransform(cover, cv2.DIST_L2, 3), np.float32(usual * random.uniform(0.3, 1)))
    height += _noise(random, int(size.max() / usual * 1.3), size, usual * random.uniform(0.03, 0.3))
    slopes = cv2.Sobel(height, -1, 1, 0, scale=sun[0]) + cv2.Sobel(height, -1, 0, 1, scale=sun[1])
    light = (1 + slopes * np.float32(random.uniform(0.02, 0.08) / np.hypot(*sun))).clip(0.15, 1.4)
    drawn = window.copy()
    cv2.copyTo(cv2.multiply(window, (*random.uniform(0.1, 0.5) * np.array([1.3, 1, 1]), 0)), shadow, drawn)
    cv2.copyTo(cv2.multiply(stones, cv2.merge([light] * 3), dtype=cv2.CV_8U), cover, drawn)
    edged = cv2.dilate(cover | shadow, np.ones((3, 3), np.uint8))
    cv2.copyTo(cv2.GaussianBlur(drawn, (3, 3), random.uniform(0.35, 0.8)), edged, window)


def _noise(random: np.random.Generator, cells: int, size: Sequence[int] | np.ndarray, deviation: float) -> np.ndarray:
    """Smooth noise of `size`, width first, with so many bumps across."""
    coarse = random.normal(0, deviation, (cells, cells)).astype(np.float32)
    return cv2.resize(coarse, tuple(map(int, size)), interpolation=cv2.INTER_CUBIC)


def add_shadows(window: np.ndarray, random: np.random.Generator) -> None:
    """Darken ragged patches of a BGR window, in place, as foliage does."""
    size = window.shape[1::-1]
    field = sum(_noise(random, cells, size, weight) for cells, weight in ((4, 1), (14, 0.6), (48, 0.4)))
    depth = np.clip((field - random.uniform(-0.3, 0.8)) * 4, 0, 1) * random.uniform(0.35, 0.75)
    light = cv2.merge([1 - depth * share for share in (0.8, 0.97, 1)])
    cv2.multiply(window, light, window, dtype=cv2.CV_8U)
