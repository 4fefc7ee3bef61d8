"""Drawn stones and tree shadows. City images have few of either, so a detector takes rocks for people."""

import cv2
import numpy as np

STONE_COUNTS, STONE_RADII, STONE_GRAYS = (5, 150), (3, 18), (60, 235)
STONE_TINT, WARM = 0.04, np.array([-0.1, -0.02, 0.1])  # stones are gray, or lean to brown


def add_stones(window: np.ndarray, boxes: np.ndarray, random: np.random.Generator) -> None:
    """Scatter faceted stones, heaped or one by one, over a BGR window, in place, and off its (n, 4) `boxes`."""
    size, count = np.array(window.shape[1::-1]), int(np.exp(random.uniform(*np.log(STONE_COUNTS))))
    usual = np.exp(random.uniform(*np.log(STONE_RADII))) / 1.5
    radii = (usual * random.lognormal(0, 0.45, count)).clip(1.5, 40)
    centers = random.random(2) * size + random.normal(0, 1, (count, 2)) * usual * random.uniform(2, 9, 2)
    if random.random() < 0.5:
        centers = random.random((count, 2)) * size
    reach = 1.5 * radii[:, None, None]
    free = ~((centers[:, None] + reach > boxes[:, :2]) & (centers[:, None] - reach < boxes[:, 2:])).all(-1).any(1)
    centers, radii, count = centers[free, None], radii[free, None, None], int(free.sum())
    color = random.uniform(*STONE_GRAYS) * (1 + STONE_TINT * random.normal(0, 1, 3) + WARM * random.uniform(-0.3, 1.2))
    sun, shade = random.normal(0, 0.3, 2), random.uniform(10, 70) * np.array([1.3, 1, 1])

    angles = (np.arange(7) + random.uniform(-0.5, 0.5, (count, 7))) * 2 * np.pi / 7 + random.uniform(0, 7, (count, 1))
    corners = (
        radii * np.stack([np.cos(angles), np.sin(angles)], -1) @ (np.eye(2) + random.normal(0, 0.25, (count, 2, 2)))
    )
    tops, own = np.hstack([corners[:, :4], -0.3 * corners[:, 1:2]]), color * random.uniform(0.7, 1.2, (count, 1))
    polygons = ((8 * (points + centers)).astype(np.int32) for points in (corners + sun * radii, corners, tops))
    fills = np.stack([np.tile(shade, (count, 1)), own * random.uniform(0.55, 0.95, (count, 1)), own], 1).clip(0, 255)
    before = window.copy()
    for layers, colors in zip(zip(*polygons), fills.tolist()):
        for polygon, fill in zip(layers, colors):
            cv2.fillPoly(window, [polygon], fill, cv2.LINE_AA, 3)
    # Flat colors would give the stones away.
    grain = cv2.resize(random.normal(128, 9, size[::-1] // 2 + 1).astype(np.uint8), size.tolist())
    grainy = cv2.multiply(
        cv2.GaussianBlur(window, (3, 3), random.uniform(0.3, 0.8)), cv2.merge([grain] * 3), scale=1 / 128
    )
    cv2.copyTo(grainy, cv2.cvtColor(cv2.absdiff(window, before), cv2.COLOR_BGR2GRAY), window)


def add_shadows(window: np.ndarray, random: np.random.Generator) -> None:
    """Darken ragged patches of a BGR window, in place, as foliage does."""
    size = window.shape[1::-1]
    layers = (
        random.normal(0, weight, (cells, cells)).astype(np.float32) for cells, weight in ((4, 1), (14, 0.6), (48, 0.4))
    )
    field = sum(cv2.resize(layer, size, interpolation=cv2.INTER_CUBIC) for layer in layers)
    depth = np.clip((field - random.uniform(-0.3, 0.8)) * 4, 0, 1) * random.uniform(0.35, 0.75)
    light = cv2.merge([1 - depth * share for share in (0.8, 0.97, 1)])
    cv2.multiply(window, light, window, dtype=cv2.CV_8U)
