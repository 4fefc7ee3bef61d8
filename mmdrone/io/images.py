"""Measuring and decoding images. EXIF rotation always applies, and labels refer to the rotated image.

As in browsers and labelling tools, a rotation that stands only in XMP does not.
"""

import warnings
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import simplejpeg
from PIL import ExifTags, Image

from mmdrone.errors import UserError, require_extra
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample
from mmdrone.structures.pixel_format import DEFAULT_PIXELS, PixelFormat
from mmdrone.structures.tiles import crop_image

IMAGE_SUFFIXES = frozenset({".avif", ".bmp", ".jfif", ".jpe", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
# Pictures that are named in reports, but not read.
UNREAD_SUFFIXES = frozenset({".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".raf", ".raw", ".rw2"})
UNREAD_SUFFIXES |= {".exr", ".gif", ".heic", ".heif", ".jp2", ".jxl", ".pgm", ".ppm", ".psd"}
MAX_PIXELS = 175_000_000
ENDINGS = dict(JPEG=b"\xff\xd9", MPO=b"\xff\xd9", PNG=b"IEND")
TAIL_BYTES = 4096
TIFF_SIGNATURES = b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"
# libjpeg warns of these too, though no pixel is lost.
HARMLESS_WARNINGS = (
    "extraneous bytes before marker 0xd9",
    "JFIF revision",
    "Invalid SOS parameters",
    "Adobe color transform",
)


class Header(NamedTuple):
    """An image's height and width once upright, its EXIF orientation from 1 to 8, and Pillow's name of its format."""

    shape: tuple[int, int]
    orientation: int
    format: str


def read_header(path: Path) -> Header:
    """Only a file that lacks its format's ending is decoded, to see if it is cut."""
    too_large = UserError(f"{path} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    # Pillow warns of large images and of damaged metadata. `catch_warnings` is not safe on threads.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        with path.open("rb") as file:
            if file.read(4) in TIFF_SIGNATURES:
                shape, orientation, kind = _tiff_header(path)
            else:
                with Image.open(file) as image:
                    shape, orientation, kind = image.size[::-1], exif_orientation(image), str(image.format)
                    file.seek(max(0, path.stat().st_size - TAIL_BYTES))
                    if shape[0] * shape[1] <= MAX_PIXELS and ENDINGS.get(kind, b"") not in file.read():
                        image.draft("L", (1, 1))
                        image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except FileNotFoundError:
        raise InvalidSample(path, "missing image") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InvalidSample(path, "unreadable image") from error
    if shape[0] * shape[1] > MAX_PIXELS:
        raise too_large
    return Header(shape[::-1] if orientation in (5, 6, 7, 8) else shape, orientation, kind)


def _tiff_header(path: Path) -> Header:
    require_extra(f"{path}, a TIFF,", "map")
    from mmdrone.io.rasters import open_tiff  # slow to import

    orientation = 1
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:  # GDAL hides this tag
        orientation = exif_orientation(image)
    with open_tiff(path) as raster:
        return Header(raster.shape, orientation, "TIFF")


def exif_orientation(image: Image.Image) -> int:
    """Pillow's own `getexif` would also read XMP."""
    tags = getattr(image, "tag_v2", None) or Image.Exif()
    if isinstance(tags, Image.Exif) and image.info.get("exif"):
        with suppress(SyntaxError, ValueError):
            tags.load(image.info["exif"])
    return int(orientation) if (orientation := tags.get(ExifTags.Base.Orientation, 1)) in range(1, 9) else 1


def turn_upright(image: np.ndarray, orientation: int) -> np.ndarray:
    import cv2  # scoring needs only headers, and starts sooner without it

    image = cv2.transpose(image) if orientation > 4 else image
    flip = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)
    return image if flip is None else cv2.flip(image, flip)


def read_shape(path: Path) -> tuple[int, int]:
    return read_header(path).shape


def read_image(path: Path, shape: tuple[int, int] | None = None, pixels: PixelFormat = DEFAULT_PIXELS) -> np.ndarray:
    """Decode to (height, width, 3) uint8 BGR. `shape` is the size that the labels assume, if there are any."""
    header = read_header(path)
    if shape and header.shape != shape:
        sizes = f"{header.shape[1]} x {header.shape[0]}, not {shape[1]} x {shape[0]}"
        raise InvalidSample(path, "image of another size than its labels assume", sizes)
    if header.format == "TIFF":
        from mmdrone.io.rasters import read_tiff

        return turn_upright(read_tiff(path, pixels), header.orientation)
    bgr = _decode_jpeg(path) if header.format in ("JPEG", "MPO") else _decode_other(path, header.format)
    if pixels.bands:
        if max(pixels.bands) > 3:
            raise InvalidSample(path, "image without the chosen bands", "it has 3")
        bgr = bgr[..., [3 - band for band in pixels.bands[::-1]]]
    return turn_upright(as_bgr(bgr, pixels._replace(bands=None)), header.orientation)


def _decode_jpeg(path: Path) -> np.ndarray:
    """Strictly, as libjpeg would otherwise fill what is missing with gray."""
    content = path.read_bytes()
    try:
        return simplejpeg.decode_jpeg(content, "BGR")
    except ValueError as error:
        if any(text in str(error) for text in HARMLESS_WARNINGS) or "subsampling" in str(error):
            return _decode_other(path, "JPEG")
        raise InvalidSample(path, "damaged image", str(error)) from error


def _decode_other(path: Path, kind: str) -> np.ndarray:
    import cv2

    if kind == "AVIF":
        try:
            with Image.open(path) as opened:
                return cv2.cvtColor(np.asarray(opened.convert("RGB")), cv2.COLOR_RGB2BGR)
        except (OSError, RuntimeError, SyntaxError) as error:
            raise InvalidSample(path, "unreadable image") from error
    # Pillow would keep only the high bytes of 16-bit color.
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    if (image := cv2.imdecode(np.fromfile(path, dtype=np.uint8), flags)) is None:
        raise InvalidSample(path, "unreadable image")
    return image


def read_view(record: ImageAnnotation) -> np.ndarray:
    shape, window = record.part_of or (record.shape, None)
    return crop_image(read_image(record.path, shape, record.pixels), window)


def as_bgr(image: np.ndarray | Image.Image, pixels: PixelFormat = DEFAULT_PIXELS) -> np.ndarray:
    """Convert a PIL image, or a gray, BGR or BGRA array, to (height, width, 3) uint8 BGR.

    Arrays of integers over 8 bits are stretched. With `pixels.bands`, an array may hold any bands, in their order.
    """
    import cv2

    if isinstance(image, Image.Image):
        # A file that Pillow has not loaded yet still has all its bits.
        if getattr(image, "tile", None) and (name := getattr(image, "filename", "")) and not image.tell():
            return read_image(Path(name), pixels=pixels)
        if image.mode.startswith(("I", "F")):
            values = pixels.to_bytes(np.asarray(image)[..., None])
        elif any(";16" in str(tile.args) for tile in getattr(image, "tile", ())):
            raise InvalidSample("the PIL image", "16-bit color, which Pillow cuts to 8 bits", "give the file's path")
        else:
            values = np.asarray(image.convert("RGB"))[..., :: 1 if pixels.bands else -1]
        return turn_upright(
            as_bgr(np.ascontiguousarray(values), pixels), 1 if image.format == "TIFF" else exif_orientation(image)
        )
    bands = np.atleast_3d(image)
    if pixels.bands and image.ndim in (2, 3) and max(pixels.bands) <= bands.shape[2]:
        bands = bands[..., [band - 1 for band in pixels.bands[::-1]]]
    elif pixels.bands:
        raise UserError(f"an array of shape {image.shape} lacks the bands {pixels.bands}")
    # A float image may run from 0 to 1, to 255, or in degrees, and so is taken only with its bands named.
    known_type = image.dtype in (np.uint8, np.uint16, np.int16) or (pixels.bands and image.dtype.kind in "fiu")
    if not known_type or image.ndim not in (2, 3) or bands.shape[2] not in (1, 3, 4) or not image.size:
        raise UserError(f"an image must be gray, BGR or BGRA in 8 or 16 bits, not {image.dtype} of shape {image.shape}")
    bands = pixels.to_bytes(bands if bands.shape[2] < 4 else np.ascontiguousarray(bands[..., :3]))
    return bands if bands.shape[2] == 3 else cv2.cvtColor(bands, cv2.COLOR_GRAY2BGR)


def pick_bands(bgr: np.ndarray, pixels: PixelFormat) -> np.ndarray:
    """Apply the chosen bands to a decoded frame. They count from red, as those of a file do."""
    return as_bgr(bgr[..., ::-1], pixels) if pixels.bands else bgr
