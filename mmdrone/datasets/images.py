"""Finding, measuring and decoding images. EXIF rotation always applies, and labels refer to the rotated image."""

import os
import warnings
from collections.abc import Collection
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from mmdrone.datasets.records import Unusable
from mmdrone.errors import UserError

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
MAX_PIXELS = 175_000_000
TOO_DEEP = "image with more than 8 bits a channel", "convert it to 8 bits"


def list_files(folder: Path, suffixes: Collection[str], recursive: bool = False) -> list[Path]:
    """Files with these suffixes in any case, by name, without the hidden ones that archives and notebooks leave."""
    found = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith((".", "__MACOSX")):
            continue
        if entry.is_dir():
            found += list_files(folder / entry.name, suffixes, recursive) if recursive else []
        elif os.path.splitext(entry.name)[1].lower() in suffixes:
            found.append(folder / entry.name)
    return found


def read_shape(path: Path) -> tuple[int, int]:
    """Height and width, from the header alone."""
    too_large = UserError(f"{path} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of large images and of damaged metadata
            with Image.open(path) as image:
                width, height = image.size
                # PNG's own getexif decodes the image, and TIFF's size is already rotated.
                turned = image.format != "TIFF" and Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
                deep = image.mode.startswith(("I", "F"))
    except Image.DecompressionBombError:
        raise too_large from None
    except FileNotFoundError:
        raise Unusable(path, "missing image") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise Unusable(path, "unreadable image") from error
    if width * height > MAX_PIXELS:
        raise too_large
    if deep:
        raise Unusable(path, *TOO_DEEP)
    return (width, height) if turned in (5, 6, 7, 8) else (height, width)


def read_image(path: Path, shape: tuple[int, int] | None = None) -> np.ndarray:
    """Decode to 8-bit BGR. `shape` is the size that the labels assume; it defaults to the header's."""
    import cv2  # scoring needs only headers, and starts sooner without it

    shape = shape or read_shape(path)
    image = cv2.imdecode(np.fromfile(path, dtype=np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    if image is None:
        raise Unusable(path, "unreadable image")
    if image.dtype != np.uint8:
        raise Unusable(path, *TOO_DEEP)
    if image.shape[:2] != shape:
        sizes = f"{image.shape[1]} x {image.shape[0]}, not {shape[1]} x {shape[0]}"
        raise Unusable(path, "image of another size than its labels assume", sizes)
    return image
