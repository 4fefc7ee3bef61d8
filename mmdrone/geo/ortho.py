"""Searching an orthomosaic of any size, window by window."""

import base64
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from pyproj import Transformer
from rasterio import windows as raster_windows
from rasterio.enums import Resampling

from mmdrone.errors import UserError
from mmdrone.geo.objects import MAP_SIDE, MapObject, Survey, crop_window, from_jpeg, small_jpeg
from mmdrone.geo.terrain import offsets_from
from mmdrone.inference.detector import Detector
from mmdrone.inference.merging import merge_tiles
from mmdrone.io.journal import Journal
from mmdrone.io.rasters import choose_bands, open_map_raster, valid_pixels
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.structures.detections import Detections
from mmdrone.structures.nms import suppress
from mmdrone.structures.pixel_format import PixelFormat
from mmdrone.structures.tiles import Window, crop_image, tile_windows
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import prefetch

# Meters in a pixel at which VisDrone's objects have their usual sizes in an input of 1024 px.
VISDRONE_GSD = 0.1
MAX_ENLARGEMENT = 4
OVERLAP = 0.2  # more than a frame's tiles have, as no view of the whole helps with large objects
MAX_CROPS = 20_000
WINDOWS_PER_READ = 8
FILL_LEVELS = 4, 251  # plain fill is black or white, give or take JPEG's noise


class Orthomosaic:
    """An open raster, seen at `gsd` meters of ground in a pixel, as 8-bit BGR.

    Args:
        gsd: None keeps `downscale` of the raster's own pixels in each.
    """

    def __init__(self, raster: Any, pixels: PixelFormat, gsd: float | None, downscale: float = 1) -> None:
        self.raster, self.pixels, self.bands = raster, pixels, choose_bands(raster, pixels)[::-1]
        self.to_lonlat = Transformer.from_crs(raster.crs, 4326, always_xy=True)
        # Map units are not meters of ground: they may be degrees, or stretched as Mercator's are.
        middle, *steps = self._lonlat(np.array([[0, 0], [1, 0], [0, 1]]) + np.array(raster.shape[::-1]) / 2)
        self.own_gsd = np.linalg.norm(offsets_from(middle[0], middle[1], np.array(steps)), axis=1)
        self.gsd = gsd or float(self.own_gsd.mean()) * downscale
        if not self.own_gsd.max() <= MAX_ENLARGEMENT * self.gsd:
            raise UserError(
                f"a pixel of {raster.name} covers {self.own_gsd.max():.2f} m, too much to find objects "
                f"at {self.gsd:.2f} m; for larger ones, give --gsd"
            )
        self.step = np.where(
            abs(self.gsd / self.own_gsd - 1) < 0.05, 1, self.gsd / self.own_gsd
        )  # its pixels in one of ours
        width, height = (np.array(raster.shape[::-1]) / self.step).astype(int).clip(1).tolist()
        self.shape = height, width
        self.limits = None if raster.dtypes[0] == "uint8" else self._sample_limits()

    def _lonlat(self, own_pixels: np.ndarray) -> np.ndarray:
        return np.column_stack(self.to_lonlat.transform(*(self.raster.transform * tuple(own_pixels.T))))

    def lonlat(self, pixels: np.ndarray) -> np.ndarray:
        return self._lonlat(pixels * self.step)

    def _read_values(self, window: Window) -> tuple[np.ndarray, np.ndarray | None]:
        left, top, right, bottom = np.minimum(window * np.tile(self.step, 2), self.raster.shape[::-1] * 2)
        part, shape = (
            raster_windows.Window(left, top, right - left, bottom - top),
            (window[3] - window[1], window[2] - window[0]),
        )
        valid = valid_pixels(self.raster, self.bands, window=part, out_shape=shape)
        values = np.zeros((*shape, len(self.bands)), self.raster.dtypes[0])
        if valid is None or valid.any():
            self.raster.read(self.bands, values.transpose(2, 0, 1), part, resampling=Resampling.bilinear)
        return values, valid

    def _sample_limits(self) -> tuple[float, float]:
        """One stretch for all windows, from patches that are spread over the raster."""
        height, width = (min(side, 64) for side in self.shape)
        tops, lefts = (np.linspace(0, side - patch, 16).astype(int) for side, patch in zip(self.shape, (height, width)))
        patches = (self._read_values((left, top, left + width, top + height)) for top in tops for left in lefts)
        sample = np.concatenate(
            [values.reshape(-1, len(self.bands)) if valid is None else values[valid] for values, valid in patches]
        )
        return self.pixels.limits(sample[sample.any(1)][:, None])

    def read(self, window: Window) -> np.ndarray:
        """Empty pixels are black."""
        values, valid = self._read_values(window)
        image = self.pixels.to_bytes(values, limits=self.limits)
        image = image.repeat(3, 2) if image.shape[2] == 1 else image
        return image if valid is None or valid.all() else image * valid[..., None]

    def tiles(self, windows: Sequence[Window]) -> Iterator[list[tuple[Window, np.ndarray]]]:
        """Yield neighbours in groups that are read at once. A raster that is stored in rows is read in whole rows."""
        in_rows = self.raster.block_shapes[0][1] >= self.raster.width
        for _, group in groupby(windows, key=lambda window: window[1]):
            row = list(group)
            count = 16 * WINDOWS_PER_READ if in_rows else WINDOWS_PER_READ
            for part in (row[start : start + count] for start in range(0, len(row), count)):
                strip, first = self.read((*part[0][:2], *part[-1][2:])), part[0][0]
                for start in range(0, len(part), WINDOWS_PER_READ):
                    yield [
                        (one, strip[:, one[0] - first : one[2] - first].copy())
                        for one in part[start : start + WINDOWS_PER_READ]
                    ]


def map_orthomosaic(detector: Detector, path: Path, gsd: float | None, journal: Journal | None) -> Survey:
    meta = detector.meta
    if gsd is None and set(meta.classes) <= set(VISDRONE_CLASSES):
        gsd = VISDRONE_GSD * 1024 / meta.image_size
    with open_map_raster(path) as raster:
        mosaic = Orthomosaic(raster, detector.pixels, gsd, meta.train_downscale or 1)
        (height, width), side = mosaic.shape, meta.image_size
        windows = tile_windows(mosaic.shape, side, math.inf, OVERLAP) or [(0, 0, width, height)]
        zoom, done = min(MAP_SIDE / max(mosaic.shape), 1), dict(journal.done) if journal else {}
        with progress_bar(len(windows), "window", len(done)) as bar:
            for group in prefetch(mosaic.tiles([window for window in windows if str(window) not in done])):
                for (window, _), note in zip(group, _search(detector, [image for _, image in group], zoom)):
                    done[str(window)] = note
                    if journal:
                        journal.finish(str(window), note)
                bar.update(len(group))

        picture, tiles = np.zeros((math.ceil(height * zoom) + 1, math.ceil(width * zoom) + 1, 3), np.uint8), []
        for window in windows:
            rows, thumbnail = (np.frombuffer(base64.b64decode(text), np.uint8) for text in done.pop(str(window)))
            table = rows.view(np.float32).reshape(-1, 6).astype(np.float64)
            tiles.append(Detections(table[:, :4], table[:, 4], table[:, 5].astype(np.int64)))
            if len(thumbnail):
                small = from_jpeg(thumbnail.tobytes())
                picture[int(window[1] * zoom) :, int(window[0] * zoom) :][: len(small), : small.shape[1]] = small
        found = merge_tiles(tiles[0].take(slice(0)), tiles, windows, across_classes=True)
        found = detector.select(suppress(found, detector.predictor.nms._replace(max_per_img=len(found))))
        centers, sides = (
            (found.boxes[:, :2] + found.boxes[:, 2:]) / 2,
            (found.boxes[:, 2:] - found.boxes[:, :2]) * mosaic.step * mosaic.own_gsd,
        )
        in_reading_order = sorted(
            range(min(len(found), MAX_CROPS)), key=lambda row: (centers[row, 1] // 256, centers[row, 0])
        )
        crops = {row: small_jpeg(mosaic.read(crop_window(found.boxes[row], mosaic.shape))) for row in in_reading_order}
        columns = found.labels, found.scores, mosaic.lonlat(centers), np.sort(sides, axis=1), centers * zoom
    objects = [
        MapObject(meta.classes[label], score, lon, lat, length, width, None, (path.name,), crops.get(row, b""), (x, y))
        for row, (label, score, (lon, lat), (width, length), (x, y)) in enumerate(
            zip(*(one.tolist() for one in columns))
        )
    ]
    return Survey(
        objects,
        picture,
        [f"{path.name} has {mosaic.own_gsd.mean():.3f} m in a pixel, and is searched at {mosaic.gsd:.3f} m"],
    )


def _search(detector: Detector, images: Sequence[np.ndarray], zoom: float) -> Iterator[list[str]]:
    """For each tile, its rows of box, score and label, and its small copy, as text for the journal."""
    shown = [number for number, image in enumerate(images) if not _is_fill(image[::8, ::8], 1)]
    # The letterbox would enlarge a raster that is smaller than one tile.
    spare = detector.meta.image_size - max(images[0].shape[:2])
    inputs = [
        np.pad(images[number], ((0, 0), (0, spare + max(images[0].shape[:2]) - images[0].shape[1]), (0, 0)))
        if spare
        else images[number]
        for number in shown
    ]
    results = dict(zip(shown, detector.predictor.detect(inputs, detector.predictor.nms) if shown else ()))
    for number, image in enumerate(images):
        rows = thumbnail = b""
        if number in results:
            found = replace(results[number], boxes=results[number].boxes.clip(0, image.shape[1::-1] * 2))
            found = found.take(
                np.array(
                    [not _is_fill(crop_image(image, box), 0.6) for box in found.boxes.round().astype(int)], dtype=bool
                )
            )
            rows = np.column_stack([found.boxes, found.scores, found.labels]).astype(np.float32).tobytes()
            thumbnail = small_jpeg(image, (math.ceil(image.shape[1] * zoom), math.ceil(len(image) * zoom)))
        yield [base64.b64encode(content).decode() for content in (rows, thumbnail)]


def _is_fill(image: np.ndarray, share: float) -> bool:
    """Whether this share of the pixels is black, or nearly all are white. A white car has much white in it."""
    if not image.size or (image.max(2) <= FILL_LEVELS[0]).mean() >= share:
        return True
    return bool((image.min(2) >= FILL_LEVELS[1]).mean() >= max(share, 0.9))
