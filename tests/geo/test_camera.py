import csv
import math

import numpy as np
import pytest
from PIL import ExifTags, Image

from mmdrone.errors import UserError
from mmdrone.geo.camera import Camera, FlightSettings
from mmdrone.geo.terrain import Terrain, offsets_from
from mmdrone.io.camera_tags import read_camera_tags
from support import command, write_drone_photo


@pytest.mark.parametrize(
    ("angles", "pixel", "wanted"),
    [
        ((0, -90, 0), (150, 50), (10, 5)),
        ((90, -90, 0), (150, 50), (5, -10)),
        ((270, -90, 180), (150, 50), (5, -10)),  # past the vertical, DJI writes this
        ((90, -45, 0), (100, 75), (40, 0)),
        ((0, -3, 0), (100, 75), (math.nan, math.nan)),
    ],
)
def test_rays_by_worked_examples(tmp_path, angles, pixel, wanted):
    path = write_drone_photo(
        tmp_path / "a.jpg", np.zeros((150, 200, 3), np.uint8), (0, 0), angles, height=40, focal=200
    )
    np.testing.assert_allclose(Camera.of(path, FlightSettings()).ground(np.array([pixel])), [wanted], atol=1e-6)


def test_tunius_check_points_are_met_within_three_meters(reference):
    folder, errors = reference / "data/photos/tuniu_oblique_rtk", []
    terrain = Terrain(folder / "dsm.tif")
    with (folder / "check_points.csv").open() as file:
        rows = list(csv.DictReader(file))
    for name in {row["file"] for row in rows}:
        points = np.array(
            [[row[key] for key in ("x", "y", "lon", "lat")] for row in rows if row["file"] == name], float
        )
        camera = Camera.of(folder / name, FlightSettings(), terrain)
        found = camera.ground(points[:, :2] + 0.5)
        errors += np.nan_to_num(
            np.linalg.norm(found - offsets_from(camera.lon, camera.lat, points[:, 2:]), axis=1), nan=99
        ).tolist()
    assert len(errors) == 136 and np.median(errors) <= 3


def test_other_makers_tags_and_what_is_missing(reference):
    folder = reference / "data/photos/cameras"
    swinglet, skydio = (read_camera_tags(folder / name) for name in ("sensefly_swinglet_quarter.jpg", "skydio_2.jpg"))
    # 4.3 mm on a sensor of 6.2 mm, and the tags' own text.
    assert (swinglet.focal, swinglet.height, swinglet.angles[0], swinglet.lon) == pytest.approx(
        (0.694, 69.249, 66.803, -83.305), abs=1e-3
    )
    assert skydio.angles[0] == pytest.approx(126.8, abs=3) and not skydio.is_airframe and not skydio.distortion
    assert (
        np.linalg.norm(
            Camera.of(folder / "sensefly_swinglet_quarter.jpg", FlightSettings()).ground(np.array([[450, 337]]))
        )
        < 3
    )
    with pytest.raises(UserError, match=r"\(--height\), the yaw \(--yaw\), the pitch \(--pitch\)$"):
        Camera.of(folder / "canon_gps_only_quarter.jpg", FlightSettings())
    with pytest.raises(UserError, match="--height"):  # its 1.000 m are false
        Camera.of(folder / "parrot_disco.jpg", FlightSettings())


def test_an_annotated_photo_keeps_its_gps_tags(small_weights, bgr, tmp_path):
    path = write_drone_photo(tmp_path / "a.jpg", bgr, (5, 5), (0, -90, 0))
    command("predict", small_weights, path, "--out", tmp_path / "out")
    before, after = (Image.open(one).getexif().get_ifd(ExifTags.IFD.GPSInfo) for one in (path, tmp_path / "out/a.jpg"))
    assert before == after and len(before) == 4
