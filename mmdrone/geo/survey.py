"""`map_objects`, the entry point of mapping."""

from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from mmdrone.errors import UserError
from mmdrone.geo.camera import FlightSettings
from mmdrone.geo.objects import Survey
from mmdrone.geo.ortho import map_orthomosaic
from mmdrone.geo.photos import map_photos
from mmdrone.geo.terrain import Terrain
from mmdrone.inference.detector import Detector
from mmdrone.io.journal import Journal
from mmdrone.io.rasters import open_map_raster
from mmdrone.io.sources import expand


def map_objects(
    detector: Detector,
    source: Any,
    dem: str | Path | None = None,
    gsd: float | None = None,
    journal: Journal | None = None,
    **flight: float | None,
) -> Survey:
    """Find each object of an orthomosaic, or of a flight's photos, once, with its position.

    Args:
        source: A GeoTIFF or VRT; or photos, as a folder, a pattern or a list.
        dem: For photos, a raster of elevations. Without it the ground is flat.
        gsd: For an orthomosaic, the meters in a pixel at which to search it.
        journal: For an orthomosaic, where to note finished windows.
        flight: For photos, `height`, `takeoff`, `yaw`, `pitch` and `fov`, as in `FlightSettings`.
    """
    files, settings = list(expand(source)), FlightSettings(**flight)
    if not all(isinstance(file, Path) for file in files):
        raise UserError("a map needs files, as an array has no position")
    paths = [file for file in files if isinstance(file, Path) and not (dem and file.resolve() == Path(dem).resolve())]
    mosaics = [path for path in paths if _is_orthomosaic(path)]
    if photos := [path for path in paths if path not in mosaics]:
        if gsd is not None or (journal and journal.wants_resume):
            raise UserError("--gsd and --resume are for an orthomosaic, and have no effect on photos")
        if settings.takeoff is not None and not dem:
            raise UserError("--takeoff is an elevation in a surface model, and needs --dem")
        survey = map_photos(detector, photos, settings, Terrain(dem) if dem else None)
        survey.notes += [f"{path.name} is a map and not a photo, and is left out" for path in mosaics]
        return survey
    if len(mosaics) != 1:
        raise UserError("name one orthomosaic; several can be joined with gdalbuildvrt")
    if dem or settings != FlightSettings() or detector.predictor.tile != "auto":
        raise UserError("--dem, --tile and the camera's options are for photos; an orthomosaic takes --gsd")
    if gsd is not None and not 0.001 <= gsd <= 1000:
        raise UserError(f"gsd must be from 0.001 to 1000 meters, not {gsd}")
    with journal or nullcontext():
        return map_orthomosaic(detector, mosaics[0], gsd, journal)


def _is_orthomosaic(path: Path) -> bool:
    if path.suffix.lower() in (".tif", ".tiff"):
        with suppress(UserError), open_map_raster(path):
            return True
    return path.suffix.lower() == ".vrt"
