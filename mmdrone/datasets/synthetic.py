"""Synthetic aerial scenes in VisDrone's layout, for the demo and the tests."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

WIDTH, HEIGHT = 384, 288
ROAD_WIDTH = 64
# Category: length, breadth, body color, and how common it is.
OBJECTS = {
    1: (13, 13, (250, 220, 60), 4),
    2: (13, 13, (250, 120, 200), 2),
    3: (24, 11, (90, 240, 240), 2),
    4: (32, 17, (220, 40, 40), 6),
    5: (38, 19, (240, 240, 240), 2),
    6: (54, 22, (50, 90, 230), 2),
    7: (22, 16, (250, 140, 30), 2),
    8: (24, 18, (160, 60, 220), 2),
    9: (66, 22, (60, 220, 80), 2),
    10: (22, 12, (15, 15, 20), 3),
}

Box = tuple[int, int, int, int]


def generate_dataset(root: Path, train: int = 160, val: int = 24, seed: int = 0) -> None:
    random = np.random.default_rng(seed)
    for split, count in (("train", train), ("val", val)):
        folder = root / f"VisDrone2019-DET-{split}"
        for kind in ("images", "annotations"):
            (folder / kind).mkdir(parents=True, exist_ok=True)
        for number in range(count):
            image, rows = generate_scene(random)
            image.save(folder / "images" / f"drawn_{number:04}.jpg", quality=90)
            lines = (f"{x1},{y1},{x2 - x1},{y2 - y1},{int(kind > 0)},{kind},0,0\n" for (x1, y1, x2, y2), kind in rows)
            (folder / "annotations" / f"drawn_{number:04}.txt").write_text("".join(lines))


def generate_scene(random: np.random.Generator) -> tuple[Image.Image, list[tuple[Box, int]]]:
    """Return fields, roofs and a crossroads with traffic, and each box with its VisDrone category."""
    patches = random.normal((105, 120, 85), 7, (6, 8, 3)) + random.normal(0, 10, (6, 8, 1))
    image = Image.fromarray(patches.astype(np.uint8)).resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    for x, y, size, shade in random.integers((0, 0, 14, 0), (WIDTH, HEIGHT, 36, 40), (14, 4)).tolist():
        if shade % 3:
            pen.ellipse((x, y, x + size, y + size), (45, 70 + shade // 2, 45))
        else:
            pen.rectangle((x, y, x + 3 * size, y + 2 * size), (125 + shade, 110 + shade, 100 + shade), (80, 75, 70), 2)
    road_x, road_y = random.integers(30, (WIDTH - 94, HEIGHT - 94)).tolist()
    pen.rectangle((road_x, 0, road_x + ROAD_WIDTH, HEIGHT), (100, 100, 104))
    pen.rectangle((0, road_y, WIDTH, road_y + ROAD_WIDTH), (100, 100, 104))
    for step in range(0, WIDTH, 28):
        pen.line((step, road_y + ROAD_WIDTH // 2, step + 12, road_y + ROAD_WIDTH // 2), (170, 170, 165))
        pen.line((road_x + ROAD_WIDTH // 2, step, road_x + ROAD_WIDTH // 2, step + 12), (170, 170, 165))

    rows: list[tuple[Box, int]] = []
    if random.random() < 0.3:  # a crowd that is left unlabelled, in an ignored region
        left, top = random.integers(0, (WIDTH - 60, HEIGHT - 45)).tolist()
        for x, y in random.integers((left, top), (left + 47, top + 32), (9, 2)).tolist():
            _draw_object(pen, (x, y, x + 13, y + 13), 1)
        rows.append(((left, top, left + 60, top + 45), 0))
    shares = np.array([share for *_, share in OBJECTS.values()])
    for category in random.choice(list(OBJECTS), 36, p=shares / shares.sum()).tolist():
        width, height = (np.array(OBJECTS[category][:2]) * random.uniform(0.85, 1.15)).astype(int).tolist()
        along, across = random.random(2)
        if category <= 2:
            x, y = along * (WIDTH - width), across * (HEIGHT - height)
        elif random.random() < 0.55:
            x, y = along * (WIDTH - width), road_y + across * (ROAD_WIDTH - height)
        else:
            width, height = height, width
            x, y = road_x + across * (ROAD_WIDTH - width), along * (HEIGHT - height)
        box = int(x), int(y), int(x) + width, int(y) + height
        if not any(_touch(box, other) for other, _ in rows):
            _draw_object(pen, box, category)
            rows.append((box, category))
    grain = random.normal(0, 3, (HEIGHT, WIDTH, 1))
    return Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8)), rows


def _draw_object(pen: ImageDraw.ImageDraw, box: Box, category: int) -> None:
    left, top, right, bottom = box
    body = left, top, right - 1, bottom - 1
    pen.rounded_rectangle(body, 6 if category <= 2 else 3, OBJECTS[category][2])
    if right - left > bottom - top:
        pen.rectangle((left + 5, top + 3, left + 8, bottom - 4), (40, 50, 60))
    elif category > 2:
        pen.rectangle((left + 3, top + 5, right - 4, top + 8), (40, 50, 60))


def _touch(first: Box, second: Box) -> bool:
    return all(first[axis] < second[axis + 2] + 2 and second[axis] < first[axis + 2] + 2 for axis in (0, 1))
