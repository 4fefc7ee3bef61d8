"""Measuring and decoding images. EXIF rotation always applies, and labels refer to the rotated image."""

import warnings
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from mmdrone.errors import UserError
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample
from mmdrone.structures.tiles import crop_image

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
MAX_PIXELS = 175_000_000
ENDINGS = dict(JPEG=b"\xff\xd9", MPO=b"\xff\xd9", PNG=b"IEND")
TAIL_BYTES = 4096
TOO_DEEP = "image with more than 8 bits a channel", "convert it to 8 bits"


def read_shape(path: Path) -> tuple[int, int]:
    """Height and width, from the header. Only a file that lacks its format's ending is decoded, to see if it is cut."""
    too_large = UserError(f"{path} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    # Pillow warns of large images and of damaged metadata. `catch_warnings` is not safe on threads.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        with path.open("rb") as file, Image.open(file) as image:
            width, height = image.size
            # PNG's own getexif decodes the image, and TIFF's size is already rotated.
            turned = image.format != "TIFF" and Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
            deep = image.mode.startswith(("I", "F"))
            if width * height > MAX_PIXELS:
                raise too_large
            file.seek(max(0, path.stat().st_size - TAIL_BYTES))
            if ENDINGS.get(image.format or "", b"") not in file.read():
                image.draft("L", (1, 1))
                image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except FileNotFoundError:
        raise InvalidSample(path, "missing image") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InvalidSample(path, "unreadable image") from error
    if deep:
        raise InvalidSample(path, *TOO_DEEP)
    return (width, height) if turned in (5, 6, 7, 8) else (height, width)


def read_image(path: Path, shape: tuple[int, int] | None = None) -> np.ndarray:
    """Decode to 8-bit BGR. `shape` is the size that the labels assume; it defaults to the header's."""
    import cv2  # scoring needs only headers, and starts sooner without it

    shape = shape or read_shape(path)
    image = cv2.imdecode(np.fromfile(path, dtype=np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    if image is None:
        raise InvalidSample(path, "unreadable image")
    if image.dtype != np.uint8:
        raise InvalidSample(path, *TOO_DEEP)
    if image.shape[:2] != shape:
        sizes = f"{image.shape[1]} x {image.shape[0]}, not {shape[1]} x {shape[0]}"
        raise InvalidSample(path, "image of another size than its labels assume", sizes)
    return image


def read_view(record: ImageAnnotation) -> np.ndarray:
    shape, window = record.part_of or (record.shape, None)
    return crop_image(read_image(record.path, shape), window)


def as_bgr(image: np.ndarray | Image.Image) -> np.ndarray:
    """Convert an 8-bit gray, BGR or BGRA array, or a PIL image, to (height, width, 3) uint8 BGR."""
    import cv2

    if isinstance(image, Image.Image):
        # Pillow opens 16-bit color as RGB, and keeps only the high bytes.
        if image.mode.startswith(("I", "F")) or any(";16" in str(tile.args) for tile in getattr(image, "tile", ())):
            raise InvalidSample("the PIL image", *TOO_DEEP)
        return cv2.cvtColor(np.asarray(ImageOps.exif_transpose(image).convert("RGB")), cv2.COLOR_RGB2BGR)
    channels = image.shape[-1] if image.ndim == 3 else 1
    if image.dtype != np.uint8 or image.ndim not in (2, 3) or channels not in (1, 3, 4) or not image.size:
        raise UserError(f"an image must be 8-bit gray, BGR or BGRA, not {image.dtype} of shape {image.shape}")
    return image if channels == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2BGR if channels == 1 else cv2.COLOR_BGRA2BGR)
