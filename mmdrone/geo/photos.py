"""Putting the objects in a flight's photos on the map, each once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from mmdrone.errors import UserError
from mmdrone.geo.alignment import (
    Features,
    Tie,
    adjust,
    as_complex,
    find_features,
    find_neighbours,
    find_yaw_errors,
    match_photos,
)
from mmdrone.geo.camera import Camera, FlightSettings
from mmdrone.geo.objects import MAP_SIDE, MapObject, Survey, crop_window, from_jpeg, small_jpeg
from mmdrone.geo.sightings import Sightings, join_sightings
from mmdrone.geo.terrain import Terrain, offset_lonlat, offsets_from
from mmdrone.inference.detector import Detector
from mmdrone.io.sources import is_video
from mmdrone.io.writers import name_outputs
from mmdrone.structures.annotations import InvalidSample, Problem, summarize
from mmdrone.structures.boxes import at_image_edge
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.structures.tiles import crop_image
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import FRAME_THREADS, thread_map

THUMBNAIL_PIXELS = 30_000_000  # of all photos together


@dataclass
class Photo:
    """What is kept of a photo once its pixels are gone."""

    path: Path
    shape: tuple[int, int]
    camera: Camera
    found: Detections
    crops: list[bytes]
    features: Features
    thumbnail: bytes

    def outline(self) -> tuple[np.ndarray, np.ndarray]:
        """Points all over the image whose rays meet the ground, and where they do."""
        height, width = self.shape
        pixels = np.stack(np.meshgrid(np.linspace(0, width, 9), np.linspace(0, height, 9)), axis=-1).reshape(-1, 2)
        hits = np.isfinite(ground := self.camera.ground(pixels)).all(1)
        return pixels[hits], ground[hits]


def map_photos(detector: Detector, files: Sequence[Path], settings: FlightSettings, terrain: Terrain | None) -> Survey:
    survey = Survey([], np.zeros((1, 1, 3), np.uint8))
    if not (photos := _read_photos(detector, files, settings, terrain, survey.problems)):
        raise UserError("no photo can be put on the map:\n  " + "\n  ".join(summarize(survey.problems)))
    origin = photos[0].camera.lon, photos[0].camera.lat
    cameras = offsets_from(*origin, np.array([(photo.camera.lon, photo.camera.lat) for photo in photos]))
    ties, ground = _tie_photos(photos, cameras, survey.notes)
    fits = adjust(ties, ground, cameras, np.array([photo.camera.gps_error for photo in photos]))

    def place(number: int, offsets: np.ndarray) -> np.ndarray:
        return fits[number, 0] * as_complex(offsets) + fits[number, 1]

    pairs = np.array([tie[:2] for tie in ties], dtype=int).reshape(-1, 2).T
    count, groups = connected_components(
        coo_array((np.ones(len(ties)), tuple(pairs)), (len(photos),) * 2), directed=False
    )
    if count > 1:
        survey.notes.append(
            f"the photos form {count} groups that share no ground, and across those only distance joins objects"
        )
    tables = [_locate(photo, survey.problems) for photo in photos]
    numbers = np.repeat(np.arange(len(photos)), [len(table) for table in tables])
    found = Detections.concatenate(tables)
    places, sides, errors = (
        fits[numbers, 0] * as_complex(found.data["ground"]) + fits[numbers, 1],
        found.data["sides"],
        found.data["error"],
    )
    tied = {
        tie[:2]: (
            place(tie.first, ground[tie.first][tie.first_rows]),
            place(tie.second, ground[tie.second][tie.second_rows]),
        )
        for tie in ties
    }
    members = join_sightings(Sightings(numbers, groups[numbers], places, sides[:, 1], errors, found.labels), tied)

    survey.picture, to_picture = _draw_mosaic(photos, place)
    names = {file: str(relative) for file, (relative, _) in name_outputs(files).items()}
    for rows in members:
        whole = [row for row in rows if not found.data["cut"][row]] or rows  # the frame's edge shortens a box
        center, best = np.average(places[whole], weights=errors[whole] ** -2.0), whole[found.scores[whole].argmax()]
        ((lon, lat),) = offset_lonlat(*origin, np.array([[center.real, center.imag]])).tolist()
        name = detector.classes[np.bincount(found.labels[rows], found.scores[rows]).argmax()]
        width, length = np.median(sides[whole], axis=0).tolist()
        shown_in, crop = (
            tuple(sorted(names[photos[number].path] for number in numbers[rows])),
            photos[numbers[best]].crops[found.data["row"][best]],
        )
        x, y = to_picture(np.array([center]))[0].tolist()
        survey.objects.append(
            MapObject(
                name,
                float(found.scores[rows].max()),
                lon,
                lat,
                length,
                width,
                float(errors[rows].min()),
                shown_in,
                crop,
                (x, y),
            )
        )
    survey.objects.sort(key=lambda one: -one.score)
    return survey


def _read_photos(
    detector: Detector,
    files: Sequence[Path],
    settings: FlightSettings,
    terrain: Terrain | None,
    problems: list[Problem],
) -> list[Photo]:
    cameras = {}
    for file in files:
        try:
            if is_video(file):
                raise InvalidSample(file, "video, whose frames have no position")
            cameras[file] = Camera.of(file, settings, terrain)
        except InvalidSample as error:
            problems.append(error.problem)

    def keep(result: tuple[Frame, Detections]) -> Photo:
        (frame, found), (height, width) = result, result[0].image.shape[:2]
        assert frame.path is not None
        zoom = min((THUMBNAIL_PIXELS / len(cameras) / height / width) ** 0.5, 1280 / width, 1)
        crops = [small_jpeg(crop_image(frame.image, crop_window(box, (height, width)))) for box in found.boxes]
        thumbnail = small_jpeg(frame.image, (max(1, round(width * zoom)), max(1, round(height * zoom))))
        return Photo(
            frame.path, (height, width), cameras[frame.path], found, crops, find_features(frame.image), thumbnail
        )

    photos, results = [], detector.predict(list(cameras), lambda error: problems.append(error.problem))
    with progress_bar(len(cameras), "photo") as bar:
        for photo in thread_map(keep, results, FRAME_THREADS, lambda result: result[0].image.nbytes):
            if len(photo.outline()[0]) >= 4:
                photos.append(photo)
            else:
                problems.append(Problem(str(photo.path), f"photo whose rays miss the ground; {_advice(photo.camera)}"))
            bar.update()
    return photos


def _advice(camera: Camera) -> str:
    return "give a --dem that covers it" if camera.terrain else "if the camera looks down, give --pitch"


def _tie_photos(photos: list[Photo], cameras: np.ndarray, notes: list[str]) -> tuple[list[Tie], list[np.ndarray]]:
    """Match neighbours, and correct each wrong yaw in place. Also return each photo's features on the ground."""
    footprints = [
        shapely.MultiPoint(photo.outline()[1] + camera).convex_hull.buffer(photo.camera.gps_error, quad_segs=1)
        for photo, camera in zip(photos, cameras)
    ]
    ground = [photo.camera.ground(photo.features.points) for photo in photos]
    match = partial(match_photos, features=[photo.features for photo in photos], ground=ground)
    ties = list(filter(None, thread_map(match, find_neighbours(footprints))))
    for number, degrees in find_yaw_errors(ties, ground, cameras).items():
        (photo := photos[number]).camera = photos[number].camera.turned(degrees)
        ground[number] = photo.camera.ground(photo.features.points)
        notes.append(
            f"the yaw of {photo.path.name} is wrong by {degrees:.0f} degrees, and was corrected from its neighbours"
        )
    return ties, ground


def _locate(photo: Photo, problems: list[Problem]) -> Detections:
    """The photo's detections whose rays meet the ground, with their position, sorted sides and error in meters."""
    boxes = photo.found.boxes
    centers, halves = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) / 2
    ground = photo.camera.ground(centers)
    # Sides are measured across the ray at the object's range. On the ground, its height would stretch them.
    rays = photo.camera.rays(centers)
    ranges = np.linalg.norm(ground, axis=1) / np.linalg.norm(rays[:, :2], axis=1).clip(1e-9)
    spans = (
        photo.camera.rays(centers + halves * axis) - photo.camera.rays(centers - halves * axis) for axis in np.eye(2)
    )
    sides = np.sort(np.column_stack([np.linalg.norm(span, axis=1) * ranges for span in spans]), axis=1)
    cut = at_image_edge(boxes, photo.shape)
    data = dict(
        ground=ground, sides=sides, error=photo.camera.errors(centers, ground), cut=cut, row=np.arange(len(boxes))
    )
    hits = np.isfinite(ground).all(1)
    if not hits.all():
        problems.append(
            Problem(
                str(photo.path), f"boxes whose rays miss the ground; {_advice(photo.camera)}", f"{(~hits).sum()} boxes"
            )
        )
    return replace(photo.found, data=data).take(hits)


def _draw_mosaic(photos: Sequence[Photo], place: Callable) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """Lay the thumbnails on the ground, north up. Also return what takes complex places to the picture's pixels."""
    outlines = [(pixels, place(number, ground)) for number, (pixels, ground) in enumerate(map(Photo.outline, photos))]
    places = np.concatenate([own for _, own in outlines])
    corner, extent = places.real.min() + 1j * places.imag.max(), np.array([np.ptp(places.real), np.ptp(places.imag)])
    zoom = (MAP_SIDE - 1) / extent.max()

    def to_picture(own: np.ndarray) -> np.ndarray:
        return np.column_stack([(own - corner).real, -(own - corner).imag]) * zoom

    picture = np.zeros((*(extent[::-1] * zoom).astype(int) + 1, 3), np.uint8)
    for photo, (pixels, own) in zip(photos, outlines):
        small, targets = from_jpeg(photo.thumbnail), to_picture(own)
        (left, top), (right, bottom) = targets.min(0).astype(int).clip(0), targets.max(0).astype(int) + 1
        rows = round(pixels[:, 1].min() * len(small) / photo.shape[0])  # the sky stays out
        matrix = cv2.findHomography(pixels * small.shape[1] / photo.shape[1] - (0, rows), targets - (left, top))[0]
        if matrix is not None and (part := picture[top:bottom, left:right]).size and rows < len(small):
            cv2.warpPerspective(small[rows:], matrix, part.shape[1::-1], part, borderMode=cv2.BORDER_TRANSPARENT)
    return picture, to_picture
