"""TIFF files of any depth, compression and number of bands, through rasterio."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio.enums import MaskFlags

from mmdrone.errors import UserError
from mmdrone.structures.annotations import InvalidSample
from mmdrone.structures.letterbox import PAD_VALUE
from mmdrone.structures.pixel_format import PixelFormat

COLORS = "red", "green", "blue"
# An alpha band is a mask if this share of it is fully clear or fully opaque. Near infrared is often tagged alpha too.
BINARY_SHARE = 0.95
CACHE_BYTES = 2**28


@contextmanager
def open_tiff(path: Path) -> Iterator[Any]:
    warnings.filterwarnings("ignore", category=rasterio.errors.NotGeoreferencedWarning)
    try:
        # Any other driver could open what the file names, such as a VRT's sources.
        with (
            rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="TRUE", GDAL_ERROR_ON_LIBJPEG_WARNING="TRUE"),
            rasterio.open(path.absolute(), driver="GTiff") as raster,
        ):
            pages = [text for key, text in raster.tags(ns="SUBDATASETS").items() if key.endswith("_DESC")]
            if (
                sum(f"({raster.width}P x {raster.height}L" in text for text in pages) > 1
            ):  # a smaller one is a thumbnail
                raise InvalidSample(path, "TIFF with several pages", "save each page as a file, or as a band")
            yield raster
    except rasterio.errors.RasterioError as error:
        raise InvalidSample(path, "unreadable image" if path.exists() else "missing image") from error


@contextmanager
def open_map_raster(path: Path) -> Iterator[Any]:
    """Open a GeoTIFF, a COG or a VRT of local files, which has to lie somewhere on the map."""
    warnings.filterwarnings("ignore", category=rasterio.errors.NotGeoreferencedWarning)
    is_vrt = path.suffix.lower() == ".vrt"
    if is_vrt and path.is_file() and re.search(rb"/vsi|://", path.read_bytes()):
        raise UserError(f"{path} names sources that are not local files")
    try:
        with (
            rasterio.Env(GDAL_CACHEMAX=CACHE_BYTES),
            rasterio.open(path.absolute(), driver="VRT" if is_vrt else "GTiff") as raster,
        ):
            if not raster.crs or raster.transform.is_identity:
                raise UserError(f"{path} has no map coordinates")
            if missing := [name for name in raster.files if not Path(name).exists()]:
                raise UserError(f"{path} needs {missing[0]}, which does not exist")
            yield raster
    except rasterio.errors.RasterioError as error:
        raise UserError(f"cannot read {path}: {error.__cause__ or error}") from error


def choose_bands(raster: Any, pixels: PixelFormat) -> tuple[int, ...]:
    """The numbers of the bands for red, green and blue, or of the one for gray."""
    if pixels.bands:
        if max(pixels.bands) > raster.count:
            raise InvalidSample(raster.name, "image without the chosen bands", f"it has {raster.count}")
        return pixels.bands
    tagged = [kind.name for kind in raster.colorinterp]
    for names in ([str(text).lower() for text in raster.descriptions], tagged):
        if set(COLORS) <= set(names):
            return tuple(names.index(color) + 1 for color in COLORS)
    if (count := raster.count - (tagged[-1] == "alpha")) not in (1, 3):
        raise InvalidSample(
            raster.name, "image whose bands name no colors", f"choose among its {raster.count} with --bands"
        )
    return tuple(range(1, count + 1))


def read_tiff(path: Path, pixels: PixelFormat) -> np.ndarray:
    """Return (height, width, 3) uint8 BGR, as stored. Masked pixels are gray, so that nothing is found there."""
    with open_tiff(path) as raster:
        bands = choose_bands(raster, pixels)[::-1]
        values = raster.read(bands).transpose(1, 2, 0)
        valid = valid_pixels(raster, bands)
        if raster.colorinterp[bands[0] - 1].name == "palette":
            palette = np.array([color[2::-1] for color in raster.colormap(bands[0]).values()], np.uint8)
            values = palette[values[..., 0]]
    image = np.ascontiguousarray(np.broadcast_to(pixels.to_bytes(values, valid), (*values.shape[:2], 3)))
    return image if valid is None else np.where(valid[..., None], image, np.uint8(PAD_VALUE))


def valid_pixels(raster: Any, bands: tuple[int, ...], **part: Any) -> np.ndarray | None:
    """The mask of the whole raster or of a `window`, or None if all is valid."""
    flags = raster.mask_flag_enums[bands[0] - 1]
    if raster.colorinterp[-1].name == "alpha" and raster.count not in bands and flags != [MaskFlags.per_dataset]:
        alpha = raster.read(raster.count, **part)
        is_mask = alpha.max() >= 255 and ((alpha == 0) | (alpha == alpha.max())).mean() > BINARY_SHARE
        if is_mask or MaskFlags.nodata not in flags:
            return alpha > 0 if is_mask else None
    return None if MaskFlags.all_valid in flags or MaskFlags.alpha in flags else raster.read_masks(bands, **part).any(0)
