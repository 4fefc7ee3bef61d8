"""From a photo's pixels to the ground."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from mmdrone.errors import UserError
from mmdrone.geo.terrain import Terrain, offset_lonlat
from mmdrone.io.camera_tags import CameraTags, read_camera_tags
from mmdrone.io.images import read_shape
from mmdrone.structures.annotations import InvalidSample

MIN_DEPRESSION = math.radians(5)  # nearer to the horizon, a degree of error moves a position by a fifth of its range
RAY_STEPS = 160
# The error of a position: meters of GPS error, and shares of the range for the angles and for unknown terrain.
GPS_ERROR, RTK_ERROR, ANGLE_ERROR, FLAT_GROUND_ERROR = 2.4, 0.1, 0.02, 0.05
TAKEOFF_TOLERANCE = 15


@dataclass(frozen=True)
class FlightSettings:
    """What the user knows better than the photos do. Lengths are in meters and angles in degrees.

    Attributes:
        height: The camera's, above the ground below it.
        takeoff: The take-off point's elevation in the surface model.
        yaw: Clockwise from north.
        pitch: -90 looks straight down.
        fov: The field of view across the image's width.
    """

    height: float | None = None
    takeoff: float | None = None
    yaw: float | None = None
    pitch: float | None = None
    fov: float | None = None

    def __post_init__(self) -> None:
        for name, (low, high) in dict(
            height=(0, 1e5), fov=(0, 180), pitch=(-181, 0), yaw=(-361, 361), takeoff=(-1e3, 1e4)
        ).items():
            if (value := getattr(self, name)) is not None and not low < value < high:
                raise UserError(f"{name} must be between {low:g} and {high:g}, not {value}")


@dataclass(frozen=True)
class Camera:
    """A photo's pose and lens.

    Attributes:
        elevation: Above flat ground or, with a `terrain`, in that one's datum.
        rotation: From OpenCV's camera axes to east, north and up.
    """

    lon: float
    lat: float
    elevation: float
    rotation: np.ndarray
    matrix: np.ndarray
    distortion: np.ndarray
    gps_error: float
    terrain: Terrain | None = None

    @classmethod
    def of(cls, path: Path, settings: FlightSettings, terrain: Terrain | None = None) -> "Camera":
        """Raise `InvalidSample` with all that the photo lacks, and the options that supply it."""
        tags, (rows, columns) = read_camera_tags(path), read_shape(path)
        if tags.lon is None or tags.lat is None:
            raise InvalidSample(path, "photo without a GPS position", "geotag it first")
        own = tags.angles or (None, None, 0.0)
        yaw, pitch = (
            (own[0] if settings.yaw is None else settings.yaw),
            (own[1] if settings.pitch is None else settings.pitch),
        )
        focal = 0.5 / math.tan(math.radians(settings.fov) / 2) if settings.fov else tags.focal
        elevation, option = _elevation(tags, settings, terrain)
        needed = {
            option: elevation,
            "the yaw (--yaw)": yaw,
            "the pitch (--pitch)": pitch,
            "the focal length (--fov)": focal,
        }
        if missing := [name for name, value in needed.items() if value is None]:
            raise InvalidSample(path, f"photo without {', '.join(missing)}")
        assert elevation is not None and focal is not None
        turn = Rotation.from_euler("ZYX", [yaw, pitch, own[2]], degrees=True)
        if tags.is_airframe and settings.pitch is None:
            turn *= Rotation.from_euler("Y", -90, degrees=True)
        # OpenCV's right, down and forward are the body's y, z and x; north-east-down becomes east-north-up.
        rotation = (turn.as_matrix()[:, [1, 2, 0]] * [[1], [1], [-1]])[[1, 0, 2]]
        center = np.array([columns, rows]) / 2 + np.array(tags.center) * columns
        matrix = np.array([[focal * columns, 0, center[0]], [0, focal * columns, center[1]], [0, 0, 1]])
        distortion = np.array(() if settings.fov else tags.distortion, dtype=float)
        return cls(
            tags.lon,
            tags.lat,
            elevation,
            rotation,
            matrix,
            distortion,
            RTK_ERROR if tags.is_rtk else GPS_ERROR,
            terrain,
        )

    def turned(self, degrees: float) -> "Camera":
        """With this much more yaw."""
        return replace(self, rotation=Rotation.from_euler("z", -degrees, degrees=True).as_matrix() @ self.rotation)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """(n, 3) unit vectors through (n, 2) points, with (0, 0) at the image's corner."""
        if not len(pixels):
            return np.empty((0, 3))
        plane = (pixels - self.matrix[:2, 2]) / self.matrix[0, 0]
        if len(self.distortion):
            k1, k2, p1, p2, k3 = self.distortion
            seen = plane
            for _ in range(30):  # OpenCV's five rounds leave pixels of error in the corners of a wide lens
                (x, y), r2 = plane.T, (plane**2).sum(1)
                shift = np.column_stack(
                    [2 * p1 * x * y + p2 * (r2 + 2 * x * x), p1 * (r2 + 2 * y * y) + 2 * p2 * x * y]
                )
                plane = ((seen - shift) / (1 + r2 * (k1 + r2 * (k2 + r2 * k3))).clip(0.3)[:, None]).clip(-9, 9)
        rays = np.column_stack([plane, np.ones(len(plane))]) @ self.rotation.T
        return rays / np.linalg.norm(rays, axis=1, keepdims=True)

    def ground(self, pixels: np.ndarray) -> np.ndarray:
        """Where the rays through (n, 2) points meet the ground, in meters east and north; NaN where they do not."""
        rays = self.rays(pixels)
        run = (
            rays[:, :2] / np.where(rays[:, 2] < -math.sin(MIN_DEPRESSION), -rays[:, 2], np.nan)[:, None]
        )  # for a meter's drop
        if self.terrain is None or not len(rays):
            return run * self.elevation
        drops = np.linspace(
            max(self.elevation - self.terrain.highest - 5, 0), self.elevation - self.terrain.lowest + 5, RAY_STEPS
        )
        # Over a footprint, longitude and latitude are linear in meters to within centimeters.
        degrees = offset_lonlat(self.lon, self.lat, 100 * np.eye(2)) - (self.lon, self.lat)
        places = (run[:, None] * drops[:, None]).reshape(-1, 2) @ degrees / 100 + (self.lon, self.lat)
        above = self.elevation - drops - self.terrain.elevations(places).reshape(len(rays), -1)
        rows, step = np.arange(len(rays)), (above[:, 1:] <= 0).argmax(1)
        before, after = above[rows, step], above[rows, step + 1]
        share = np.divide(before, before - after, out=np.full(len(rays), np.nan), where=(before > 0) & (after <= 0))
        return run * (drops[step] + share * (drops[1] - drops[0]))[:, None]

    def errors(self, pixels: np.ndarray, ground: np.ndarray) -> np.ndarray:
        """An estimate, in meters, of how far off the `ground` of these `pixels` is."""
        sine = -self.rays(pixels)[:, 2]
        horizontal = np.linalg.norm(ground, axis=1)
        below = self.elevation - (self.terrain.lowest + self.terrain.highest) / 2 if self.terrain else self.elevation
        by_angles = ANGLE_ERROR * np.hypot(horizontal, below) / sine
        return self.gps_error + by_angles + (0 if self.terrain else FLAT_GROUND_ERROR * horizontal)


def _elevation(tags: CameraTags, settings: FlightSettings, terrain: Terrain | None) -> tuple[float | None, str]:
    """The camera's elevation if it is known, and what it is called if not."""
    if terrain is None:
        height = settings.height or tags.height
        return height if height and height > 0 else None, "the height above the ground (--height)"
    below = float(terrain.elevations(np.array([[tags.lon, tags.lat]]))[0])
    if settings.height:
        return None if math.isnan(below) else below + settings.height, "ground below it in the surface model (--dem)"
    if settings.takeoff is not None:
        return tags.height and settings.takeoff + tags.height, "the height above the take-off point (--height)"
    # Without RTK the altitude is barometric, and can be 200 m off. The take-off point that it implies gives that away.
    takeoff = (tags.altitude or 0) - (tags.height or 0)
    fits = not tags.height or terrain.lowest - TAKEOFF_TOLERANCE < takeoff < terrain.highest + TAKEOFF_TOLERANCE
    usable = tags.altitude is not None and fits and tags.altitude > (terrain.lowest if math.isnan(below) else below)
    return tags.altitude if usable else None, "an altitude that fits the surface model (--takeoff or --height)"
