"""Pictures of boxes that stay readable when there are hundreds of tiny ones."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
import supervision as sv
from PIL import Image, ImageDraw, ImageFont

MIN_WIDTH = 960
PALETTE = sv.ColorPalette.from_hex(
    "#ff3838 #ff9d2e #fff200 #2bff5b #00e5ff #3d7bff #c46bff #ff4fd8 #ffffff #b6ff9e #ffb3b3 #a0522d".split()  # noqa: SIM905
)


def draw_boxes(
    bgr: np.ndarray, boxes: np.ndarray, labels: np.ndarray, classes: Sequence[str], caption: str = ""
) -> Image.Image:
    """Outline each box in its class's colour. Names go in a legend below, where they hide nothing."""
    picture = Image.fromarray(bgr[..., ::-1])
    zoom = -(-MIN_WIDTH // max(picture.size))
    picture = picture.resize((picture.width * zoom, picture.height * zoom))
    thickness = max(1, round(max(picture.size) / 1200))
    first_on_top = sv.Detections(boxes[::-1] * zoom, class_id=labels[::-1])
    picture = sv.BoxAnnotator(PALETTE, thickness).annotate(picture, first_on_top)

    text_height = max(14, picture.width // 70)
    font = ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), text_height)
    legend = [
        (f" \u25a0 {classes[label]} {count} ", PALETTE.by_idx(int(label)).as_rgb())
        for label, count in zip(*np.unique(labels, return_counts=True))
    ]
    entries, x, row = [], 0.0, 0
    for text, colour in [(f" {caption} ", (200, 200, 200))] * bool(caption) + legend:
        if x and x + font.getlength(text) > picture.width:
            x, row = 0, row + 1
        entries.append((x, row, text, colour))
        x += font.getlength(text)
    line_height = round(1.6 * text_height)
    sheet = Image.new("RGB", (picture.width, picture.height + (row + 1) * line_height))
    sheet.paste(picture)
    for x, row, text, colour in entries:
        ImageDraw.Draw(sheet).text((x, picture.height + (row + 0.5) * line_height), text, colour, font, anchor="lm")
    return sheet
