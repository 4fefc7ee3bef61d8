"""The ground that a camera's rays meet: a surface model, on WGS 84."""

from pathlib import Path

import numpy as np
from pyproj import Geod, Transformer
from rasterio.windows import Window
from scipy.ndimage import map_coordinates

from mmdrone.errors import UserError
from mmdrone.io.rasters import open_map_raster

GEOD = Geod(ellps="WGS84")
MAX_CELLS_ACROSS = 2048


def offset_lonlat(lon: float, lat: float, offsets: np.ndarray) -> np.ndarray:
    """The (n, 2) longitudes and latitudes at (n, 2) meters east and north of a place."""
    east, north = np.nan_to_num(offsets).T
    moved = GEOD.fwd(
        np.full(len(east), lon), np.full(len(east), lat), np.degrees(np.arctan2(east, north)), np.hypot(east, north)
    )
    return np.where(np.isnan(offsets), np.nan, np.column_stack(moved[:2]))


def offsets_from(lon: float, lat: float, lonlat: np.ndarray) -> np.ndarray:
    """The inverse of `offset_lonlat`."""
    azimuth, _, distance = GEOD.inv(np.full(len(lonlat), lon), np.full(len(lonlat), lat), *lonlat.T)
    return distance[:, None] * np.column_stack([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])


class Terrain:
    """A raster of elevations in meters. Only the part that is asked for is read."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        with open_map_raster(self.path) as raster:
            self.to_map = Transformer.from_crs(4326, raster.crs, always_xy=True)
            self.to_cells, self.shape = ~raster.transform, raster.shape
            coarse = raster.read(1, out_shape=tuple(min(side, 512) for side in raster.shape), masked=True)
        values = np.ma.masked_invalid(coarse).compressed()
        if not len(values):
            raise UserError(f"{path} holds no elevations")
        self.lowest, self.highest = float(values.min()), float(values.max())

    def elevations(self, lonlat: np.ndarray) -> np.ndarray:
        """At (n, 2) places; NaN outside the model."""
        x, y = self.to_cells * self.to_map.transform(*lonlat.T)
        cells, result = np.stack([y, x]), np.full(len(lonlat), np.nan)
        if (inside := ((cells >= 0) & (cells < np.array(self.shape)[:, None])).all(0)).any():
            cells = cells[:, inside]
            start, end = (cells.min(1) - 1).astype(int).clip(0), np.minimum(cells.max(1).astype(int) + 2, self.shape)
            shape = np.minimum(end - start, MAX_CELLS_ACROSS)
            with open_map_raster(self.path) as raster:
                window = Window.from_slices(*zip(start, end))
                grid = raster.read(1, window=window, out_shape=tuple(shape), masked=True).astype(float).filled(np.nan)
            places = (cells - start[:, None]) * (shape / (end - start))[:, None] - 0.5
            result[inside] = map_coordinates(grid, places, order=1, mode="nearest")
        return result
