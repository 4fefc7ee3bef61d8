import json
import signal
from pathlib import Path

import numpy as np
import pyogrio.raw
import pytest
import rasterio
import rasterio.shutil
import shapely
from affine import Affine
from PIL import Image
from pyproj import Transformer
from rasterio.vrt import WarpedVRT
from scipy.optimize import linear_sum_assignment

from mmdrone import Detector, map_objects
from mmdrone.errors import UserError
from mmdrone.geo.alignment import NEIGHBOURS, find_neighbours
from mmdrone.geo.terrain import offsets_from
from mmdrone.geo.writers import read_areas
from support import ORIGIN, RedBoxes, command, ground_with_cars, in_browser, table, write_drone_photo

HOSTILE = '=</script><img src=x onerror="document.title=1">'
# In pixels of 0.1 m. The first three park 2.6 m apart, and several lie across the seams of 256 px tiles.
CARS = np.array([(200, 200), (200, 226), (200, 252), (256, 100), (420, 256), (500, 390), (330, 330)])
CORNER = 382000, 5012000  # in UTM zone 19


def places_of(survey):
    return np.array([(one.lon, one.lat) for one in survey.objects])


def assert_each_once(places, wanted, tolerance):
    distances = np.linalg.norm(offsets_from(*ORIGIN, places)[:, None] - wanted, axis=-1)
    assert sorted(distances.argmin(1)) == list(range(len(wanted))) and distances.min(1).max() < tolerance


@pytest.fixture(scope="module")
def mosaic(tmp_path_factory):
    """With an alpha band that hides one more car."""
    path, image = tmp_path_factory.mktemp("mosaic") / "a.tif", ground_with_cars(480, 900, [*CARS, (800, 200)])
    transform = Affine(0.1, 0, CORNER[0], 0, -0.1, CORNER[1])
    with rasterio.open(
        path, "w", "GTiff", 900, 480, 4, "EPSG:32619", transform, "uint8", photometric="rgb", alpha="yes"
    ) as raster:
        raster.write(
            np.dstack([image[..., ::-1], np.broadcast_to(255 * (np.arange(900) < 600), (480, 900))]).transpose(2, 0, 1)
        )
    return path


LONLAT = np.column_stack(Transformer.from_crs(32619, 4326, always_xy=True).transform(*(CORNER + CARS * (0.1, -0.1)).T))


@pytest.mark.parametrize("crs", [32619, 4326, 3857])
def test_a_mosaic_in_any_projection_gives_each_car_once_and_whole(mosaic, tmp_path, crs):
    with rasterio.open(mosaic) as raster, WarpedVRT(raster, crs=f"EPSG:{crs}") as warped:
        rasterio.shutil.copy(warped, tmp_path / "warped.tif", driver="COG")
    rasterio.shutil.copy(tmp_path / "warped.tif", tmp_path / "warped.vrt", driver="VRT")
    survey = map_objects(Detector(backend := RedBoxes()), tmp_path / "warped.vrt", gsd=0.1)
    assert_each_once(places_of(survey), offsets_from(*ORIGIN, LONLAT), 0.2)
    np.testing.assert_allclose([(one.length, one.width) for one in survey.objects], [(4, 1.6)] * len(CARS), atol=0.35)
    assert backend.images < 15  # of 5 x 3 windows, as the empty ones are skipped


def test_one_real_car_park_in_three_projections_and_depths(reference):
    detector = Detector("drone_yolo", classes=("car", "van", "truck", "bus"))
    surveys = [map_objects(detector, path) for path in sorted((reference / "data/ortho/derived").glob("*.tif"))]
    first, *others = (offsets_from(*places_of(surveys[0])[0], places_of(survey)) for survey in surveys)
    for places in others:
        assert len(places) == pytest.approx(len(first), rel=0.1) and len(places) > 50
        assert np.quantile(np.linalg.norm(places[:, None] - first, axis=-1).min(1), 0.8) < 1


def test_the_files_open_in_gdal_and_a_browser_and_a_run_resumes(mosaic, tmp_path, monkeypatch):
    backend, out = RedBoxes(classes=(HOSTILE,)), tmp_path / "out"
    monkeypatch.setattr("mmdrone.cli.detection.open_detector", lambda args: Detector(backend))
    lot = shapely.box(CORNER[0] + 15, CORNER[1] - 27, CORNER[0] + 24, CORNER[1] - 15)
    pyogrio.raw.write(
        tmp_path / "areas.gpkg",
        shapely.to_wkb([lot]),
        [np.array(["=lot"], object)],
        ["Name"],
        geometry_type="Polygon",
        crs="EPSG:32619",
    )
    words = "map", "any", mosaic, "--out", out, "--format", "gpkg", "kml", "--areas", tmp_path / "areas.gpkg"
    detect = backend.detect
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="Interrupted"):
        patch.setattr(
            backend, "detect", lambda *args: signal.raise_signal(signal.SIGINT) if backend.images else detect(*args)
        )
        command(*words)
    with pytest.raises(UserError, match="go on with --resume"):
        command(*words)
    command(*words, "--resume")
    assert backend.images == 12
    for name in ("objects.geojson", "objects.gpkg", "objects.kml"):
        points = shapely.get_coordinates(shapely.from_wkb(pyogrio.raw.read(out / name)[2]))
        assert_each_once(points, offsets_from(*ORIGIN, LONLAT), 0.1)
    assert json.loads((out / "objects.geojson").read_text())["features"][0]["properties"]["class"] == HOSTILE
    assert [list(row.values()) for row in table(out / "counts.csv")] == [
        ["", f"'{HOSTILE}", "7"],
        ["'=lot", f"'{HOSTILE}", "3"],
    ]
    assert float(table(out / "objects.csv")[0]["lon"]) < -70
    script = """(() => {
      const seen = {label: document.querySelector("label").textContent,
        totals: [total.textContent], crops: crops.children.length};
      score.value = 0.95; score.oninput(); seen.totals.push(total.textContent);
      score.value = 0.5; document.querySelector("[type=checkbox]").click(); seen.totals.push(total.textContent);
      return {...seen, title: document.title, fetched: performance.getEntriesByType("resource").length}})()"""
    assert in_browser(out / "map.html", script, tmp_path) == dict(
        label=f" {HOSTILE} (7)", totals=["7 objects", "0 objects", "0 objects"], crops=7, title="mmdrone map", fetched=0
    )


def test_a_flight_with_gps_errors_and_a_wrong_yaw_gives_each_car_once(tmp_path):
    ground = ground_with_cars(700, 900, CARS + 100)
    shots = [
        ((30, -28), (2, -1)),
        ((42, -28), (-1, 2)),
        ((54, -28), (0, -2)),
        ((34, -42), (-2, 1)),
        ((50, -42), (1, 0)),
    ]
    for number, ((east, north), error) in enumerate(shots):
        view = ground[-10 * north - 150 :, 10 * east - 200 :][:300, :400]
        write_drone_photo(tmp_path / f"{number}.jpg", view, np.add((east, north), error), (180 * (number == 1), -90, 0))
    Image.new("RGB", (64, 64)).save(tmp_path / "plain.jpg")
    survey = map_objects(Detector(RedBoxes(), tile=0), tmp_path)
    assert_each_once(places_of(survey), (CARS + 100) * (0.1, -0.1), 1)
    assert survey.notes == ["the yaw of 1.jpg is wrong by 180 degrees, and was corrected from its neighbours"]
    assert [(Path(one.place).name, one.cause) for one in survey.problems] == [
        ("plain.jpg", "photo without a GPS position")
    ]
    assert max(len(one.photos) for one in survey.objects) >= 4 and all(2 < one.error < 5 for one in survey.objects)


def test_the_pairs_to_match_grow_as_the_photos_do():
    for side in (10, 32):
        footprints = [shapely.box(x, y, x + 5, y + 4) for x in range(side) for y in range(side)]
        assert side**2 * NEIGHBOURS / 2 <= len(find_neighbours(footprints)) <= side**2 * NEIGHBOURS


def test_brightons_four_cars_appear_once_each(reference):
    folder = reference / "data/photos/brighton"
    cars = np.array(
        sorted({(row["ref_lon"], row["ref_lat"]) for row in table(folder / "cars.csv") if row["ref_lon"]}), float
    )
    survey = map_objects(Detector("drone_yolo"), folder)
    vehicles = places_of(survey)[[one.name in ("car", "van") and len(one.photos) > 1 for one in survey.objects]]
    distances = np.linalg.norm(offsets_from(*cars[0], vehicles)[:, None] - offsets_from(*cars[0], cars), axis=-1)
    assert distances[linear_sum_assignment(distances)].max() < 5
    # Each of the two car parks holds three cars, of which the reference has two.
    near = offsets_from(*cars[0], places_of(survey)[[one.length > 3 for one in survey.objects]])
    assert (np.linalg.norm(near[:, None] - offsets_from(*cars[0], cars), axis=-1).min(1) < 7).sum() == 6
    assert sum("is wrong by 180" in note for note in survey.notes) == 2


def test_an_area_whose_ring_is_not_closed_is_closed(tmp_path):
    (path := tmp_path / "lots.geojson").write_text(
        '{"type": "Polygon", "coordinates": [[[1, 2], [3, 2], [3, 5], [1, 5]]]}'
    )
    assert read_areas(path)["area 1"].area == pytest.approx(6)


def test_an_area_with_a_misspelt_type_is_reported(tmp_path):
    shape = shapely.geometry.mapping(shapely.box(1, 2, 3, 5))
    features = [dict(type=kind, geometry=shape) for kind in ("Feature", "Featur")]
    (path := tmp_path / "lots.geojson").write_text(json.dumps(dict(type="FeatureCollection", features=features)))
    with pytest.raises(UserError, match="1 of its features lack"):
        read_areas(path)
