"""Pictures of boxes that stay readable when there are hundreds of tiny ones."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import simplejpeg
from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from mmdrone.io.files import printable
from mmdrone.structures.boxes import shared_areas
from mmdrone.structures.detections import Detections

MIN_SIDE = 960
JPEG_QUALITY = 90
Palette = Sequence[tuple[int, ...]]  # RGB


def palette_of(colors: str) -> Palette:
    return [ImageColor.getrgb(color) for color in colors.split()]


# Bright, as the ground is dull, and ordered so that classes which are listed together differ most.
PALETTE = palette_of(
    "#ff2020 #ff9ce6 #fff200 #00e5ff #ff8c00 #a64dff #20ff40 #ffffff #2f6bff #ff00a8 "
    "#b5651d #008c7a #c8ff96 #8c0032 #9cb4ff #808000 #ffd0a0 #3c1eb4 #00641e #000000"
)
IGNORED = 175, 175, 175


def color_of(label: int, palette: Palette = PALETTE) -> tuple[int, ...]:
    return palette[label % len(palette)]


def legible(name: str, label: int) -> str:
    """A class's name or, if the font lacks some of its letters, its number."""
    return printable(name) if _has_glyphs(printable(name)) else f"class {label}"


@lru_cache(4096)
def _has_glyphs(text: str) -> bool:
    font = get_font(14)
    missing = bytes(font.getmask("\U0010ffff"))
    return text.isascii() or all(bytes(font.getmask(letter)) != missing for letter in text)


def outline(bgr: np.ndarray, boxes: np.ndarray, labels: np.ndarray, palette: Palette = PALETTE) -> np.ndarray:
    """Draw in place, in lines that are thin beside the boxes. The first box lies on top."""
    typical = np.median((boxes[:, 2:] - boxes[:, :2]).min(1)) if len(boxes) else 0
    thickness = max(1, round(min(max(bgr.shape) / 800, typical / 7)))
    for box, label in zip(boxes[::-1].astype(int).tolist(), labels[::-1].tolist()):
        cv2.rectangle(bgr, box[:2], box[2:], color_of(label, palette)[::-1], thickness)
    return bgr


def write_names(
    bgr: np.ndarray,
    boxes: np.ndarray,
    labels: np.ndarray,
    texts: Sequence[str],
    palette: Palette = PALETTE,
    room: float = 0.7,
) -> np.ndarray:
    """Write each text above its box, in place, best first, where it hides no other text.

    Args:
        room: A box must be at least this share of its text's width, and the text must hide no other box. 0 for neither.
    """
    size, (height, width) = max(11, max(bgr.shape) // 110), bgr.shape[:2]
    taken = np.empty((0, 4))
    visible = (boxes[:, 2:] > 0).all(1) & (boxes[:, :2] < (width, height)).all(1)
    for row in np.flatnonzero(visible & (boxes[:, 2] - boxes[:, 0] >= 3 * room * size)):
        tag = _render_tag(texts[int(row)], size, color_of(int(labels[row]), palette))
        (rows, columns), (left, top, right, _) = tag.shape[:2], boxes[row].astype(int).tolist()
        if right - left < room * columns or columns > width or rows > height:
            continue
        x, y = min(max(left, 0), width - columns), max(top - rows, 0)
        place = np.array([[x, y, x + columns, y + rows]])
        hides_a_box = room and (shared_areas(boxes, place) > (boxes[:, 2:] - boxes[:, :2]).prod(1) / 2).any()
        if not (hides_a_box or shared_areas(taken, place).any()):
            taken = np.vstack([taken, place])
            bgr[y : y + rows, x : x + columns] = tag
    return bgr


@lru_cache(2048)
def _render_tag(text: str, size: int, color: tuple[int, ...], ink: tuple[int, ...] | None = None) -> np.ndarray:
    """A BGR picture of the text on `color`, by default in black or white."""
    font, is_light = get_font(size), np.dot(color, (0.299, 0.587, 0.114)) > 110
    picture = Image.new("RGB", (round(font.getlength(text)) + 4, round(1.25 * size)), color[::-1])
    ImageDraw.Draw(picture).text(
        (2, picture.height / 2), text, ink[::-1] if ink else "black" if is_light else "white", font, anchor="lm"
    )
    return np.asarray(picture)


def draw_legend(
    width: int, counts: Mapping[int, int], classes: Sequence[str], caption: str = "", palette: Palette = PALETTE
) -> np.ndarray:
    """A BGR strip with each class's color, name and count."""
    size, black = max(14, width // 70), (0, 0, 0)
    entries: list[tuple] = [(f" {printable(caption)} ", (230, 230, 230))] if caption else []
    for label, count in counts.items():
        color = color_of(int(label), palette)
        entries.append(
            (f" \u25a0 {legible(classes[label], label)} {count} ", color if max(color) > 120 else (150, 150, 150))
        )
    line_height, placed, x, row = round(1.6 * size), [], 0, 0
    for text, color in entries:
        tag = _render_tag(text, size, black, color)[:, :width]
        if x + tag.shape[1] > width:
            x, row = 0, row + 1
        placed.append((x, row * line_height + (line_height - len(tag)) // 2, tag))
        x += tag.shape[1]
    strip = np.zeros(((row + 1) * line_height, width, 3), np.uint8)
    for x, y, tag in placed:
        strip[y : y + tag.shape[0], x : x + tag.shape[1]] = tag
    return strip


def annotate(
    bgr: np.ndarray,
    boxes: np.ndarray,
    labels: np.ndarray,
    classes: Sequence[str],
    caption: str = "",
    side: int | None = None,
    palette: Palette = PALETTE,
    scores: np.ndarray | None = None,
) -> np.ndarray:
    """Return a BGR copy with each box in its class's color, and with a legend below, where it hides nothing.

    Args:
        side: The picture's long side. By default it is the image's, or a multiple if that is small.
        scores: With these, boxes that have room also get their name and score.
    """
    height, width = bgr.shape[:2]
    zoom = side / max(height, width) if side else math.ceil(MIN_SIDE / max(height, width))
    width, height = max(1, round(width * zoom)), max(1, round(height * zoom))
    legend = draw_legend(width, Counter(sorted(labels.tolist())), classes, caption, palette)
    resized = (
        bgr
        if zoom == 1
        else cv2.resize(bgr, (width, height), interpolation=cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA)
    )
    picture = np.vstack([resized, legend])
    outline(picture[:height], boxes * zoom, labels, palette)
    if scores is not None:
        write_names(picture[:height], boxes * zoom, labels, _captions(labels, scores, classes), palette)
    return picture


def _captions(labels: np.ndarray, scores: np.ndarray, classes: Sequence[str]) -> list[str]:
    names = {label: legible(classes[label], label) for label in set(labels.tolist())}
    return [f"{names[label]} {score:.2f}" for label, score in zip(labels.tolist(), scores.tolist())]


def draw_boxes(*args: Any, **kwargs: Any) -> Image.Image:
    """`annotate`, as a PIL image."""
    return Image.fromarray(cv2.cvtColor(annotate(*args, **kwargs), cv2.COLOR_BGR2RGB))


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
    palette = [*map(color_of, range(len(classes))), IGNORED]
    return draw_boxes(
        bgr, boxes, np.where(ignored, len(classes), labels), [*classes, "ignored"], caption, side, palette
    )


def draw_on_frame(bgr: np.ndarray, found: Detections, classes: Sequence[str]) -> np.ndarray:
    """Draw the boxes on a copy of a video frame. The legend lies over its bottom edge, so the size stays."""
    frame = outline(bgr.copy(), found.boxes, found.labels)
    write_names(frame, found.boxes, found.labels, _captions(found.labels, found.scores, classes))
    if len(found):
        overlay_legend(frame, draw_legend(frame.shape[1], Counter(sorted(found.labels.tolist())), classes))
    return frame


def overlay_legend(frame: np.ndarray, legend: np.ndarray) -> None:
    if len(legend) < len(frame) / 4:
        frame[-len(legend) :] = np.maximum(frame[-len(legend) :] // 3, legend)


def make_grid(cells: Sequence[Image.Image], columns: int) -> Image.Image:
    cells = [ImageOps.expand(cell, 4) for cell in cells]
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    width, heights = max(cell.width for cell in cells), [max(cell.height for cell in row) for row in rows]
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)))
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.paste(cell, (column * width, sum(heights[:number])))
    return sheet


def encode_jpeg(bgr: np.ndarray) -> bytes:
    """Without chroma subsampling, which would wash out thin lines."""
    return simplejpeg.encode_jpeg(bgr, JPEG_QUALITY, "BGR", "444", fastdct=True)


def save_image(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_jpeg(cv2.cvtColor(np.asarray(picture), cv2.COLOR_RGB2BGR)))


def save_numbered(picture: Image.Image, folder: Path, number: int, source: Path) -> None:
    """Save as NUMBER_STEM.jpg, which keeps equal names apart and cannot replace the source."""
    save_image(picture, folder / f"{number:05}_{source.stem}.jpg")


def show_detections(
    path: Path, bgr: np.ndarray, found: Detections, classes: Sequence[str], folder: str | Path | None, number: int
) -> Image.Image:
    """Draw a test image's detections, and save the picture in `folder`, which is --show-dir, if there is one."""
    picture = draw_boxes(bgr, found.boxes, found.labels, classes, scores=found.scores)
    if folder:
        save_numbered(picture, Path(folder), number, path)
    return picture


@cache
def get_font(height: int) -> ImageFont.FreeTypeFont:
    """matplotlib's, which is found without importing that."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return ImageFont.truetype(
        Path(spec.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf", height, layout_engine=ImageFont.Layout.BASIC
    )
