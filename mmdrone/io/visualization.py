"""Pictures of boxes that stay readable when there are hundreds of tiny ones."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import matplotlib
import numpy as np
import supervision as sv
from PIL import Image, ImageDraw, ImageFont, ImageOps

from mmdrone.io.files import printable
from mmdrone.io.images import read_image
from mmdrone.structures.detections import Detections

MIN_SIDE = 960
PALETTE = sv.ColorPalette.from_hex(
    "#ff3838 #ff9d2e #fff200 #2bff5b #00e5ff #3d7bff #c46bff #ff4fd8 #ffffff #b6ff9e #ffb3b3 #a0522d".split()  # noqa: SIM905
)
IGNORED = sv.Color(175, 175, 175)


def outline(bgr: np.ndarray, boxes: np.ndarray, labels: np.ndarray, palette: sv.ColorPalette = PALETTE) -> np.ndarray:
    """Draw in place, in lines that are thin beside the boxes. The first box lies on top."""
    typical = np.median((boxes[:, 2:] - boxes[:, :2]).min(1)) if len(boxes) else 0
    thickness = max(1, round(min(max(bgr.shape) / 800, typical / 7)))
    return sv.BoxAnnotator(palette, thickness).annotate(bgr, sv.Detections(boxes[::-1], class_id=labels[::-1]))


def draw_legend(
    width: int, labels: np.ndarray, classes: Sequence[str], caption: str = "", palette: sv.ColorPalette = PALETTE
) -> Image.Image:
    font = _font(max(14, width // 70))
    legend = [
        (f" \u25a0 {classes[label]} {count} ", palette.by_idx(int(label)).as_rgb())
        for label, count in zip(*np.unique(labels, return_counts=True))
    ]
    entries, x, row = [], 0.0, 0
    for text, color in [(f" {caption} ", (230, 230, 230)), *legend] if caption else legend:
        text = printable(text)
        if x and x + font.getlength(text) > width:
            x, row = 0, row + 1
        entries.append((x, row, text, color))
        x += font.getlength(text)
    line_height = round(1.6 * font.size)
    strip = Image.new("RGB", (width, (row + 1) * line_height))
    for x, row, text, color in entries:
        ImageDraw.Draw(strip).text((x, (row + 0.5) * line_height), text, color, font, anchor="lm")
    return strip


def draw_boxes(
    bgr: np.ndarray,
    boxes: np.ndarray,
    labels: np.ndarray,
    classes: Sequence[str],
    caption: str = "",
    side: int | None = None,
    palette: sv.ColorPalette = PALETTE,
) -> Image.Image:
    """Outline each box in its class's color. Names go in a legend below, where they hide nothing.

    Args:
        side: The picture's long side. By default it is the image's, or a multiple if that is small.
    """
    height, width = bgr.shape[:2]
    zoom = side / max(height, width) if side else math.ceil(MIN_SIDE / max(height, width))
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    drawn = outline(
        bgr.copy() if zoom == 1 else np.array(Image.fromarray(bgr).resize(size)), boxes * zoom, labels, palette
    )
    legend = draw_legend(size[0], labels, classes, caption, palette)
    picture = Image.new("RGB", (size[0], size[1] + legend.height))
    picture.paste(Image.frombuffer("RGB", size, drawn, "raw", "BGR"))
    picture.paste(legend, (0, size[1]))
    return picture


def draw_labels(
    bgr: np.ndarray,
    boxes: np.ndarray,
    labels: np.ndarray,
    ignored: np.ndarray,
    classes: Sequence[str],
    caption: str,
    side: int,
) -> Image.Image:
    """The true boxes, with ignored regions in gray."""
    palette = sv.ColorPalette([*map(PALETTE.by_idx, range(len(classes))), IGNORED])
    return draw_boxes(
        bgr, boxes, np.where(ignored, len(classes), labels), [*classes, "ignored"], caption, side, palette
    )


def draw_on_frame(bgr: np.ndarray, boxes: np.ndarray, labels: np.ndarray, classes: Sequence[str]) -> np.ndarray:
    """Draw the boxes on a video frame. The legend lies over its bottom edge, so the size stays."""
    frame = outline(bgr.copy(), boxes, labels)
    legend = np.asarray(draw_legend(frame.shape[1], labels, classes))[..., ::-1]
    if len(labels) and len(legend) < len(frame) / 4:
        frame[-len(legend) :] = np.maximum(frame[-len(legend) :] // 3, legend)
    return frame


def make_grid(cells: Sequence[Image.Image], columns: int) -> Image.Image:
    cells = [ImageOps.expand(cell, 4) for cell in cells]
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    width, heights = max(cell.width for cell in cells), [max(cell.height for cell in row) for row in rows]
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)))
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.paste(cell, (column * width, sum(heights[:number])))
    return sheet


def save_image(picture: Image.Image, path: Path) -> None:
    """Save without chroma subsampling, which would wash out thin lines."""
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=92, subsampling=0)


def save_numbered(picture: Image.Image, folder: Path, number: int, source: Path) -> None:
    """Save as NUMBER_STEM.jpg, which keeps equal names apart and cannot replace the source."""
    save_image(picture, folder / f"{number:05}_{source.stem}.jpg")


def show_detections(
    path: Path, detections: Detections, classes: Sequence[str], folder: str | Path | None, number: int
) -> Image.Image:
    """Draw a test image's detections, and save the picture in `folder`, which is --show-dir, if there is one."""
    picture = draw_boxes(read_image(path), detections.boxes, detections.labels, classes)
    if folder:
        save_numbered(picture, Path(folder), number, path)
    return picture


@cache
def _font(height: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), height)
