"""The files that `mmdrone map` writes."""

import base64
import html
import io
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
import shapely
from pyproj import Transformer

from mmdrone.errors import UserError
from mmdrone.geo.objects import Survey, small_jpeg
from mmdrone.io.files import atomic_write, printable, write_csv
from mmdrone.io.text import read_json
from mmdrone.io.visualization import color_of
from mmdrone.structures.annotations import summarize

DRIVERS = dict(gpkg="GPKG", kml="KML")
FILES = "objects.geojson", "objects.csv", "counts.csv", "map.html"
COLUMNS = "id", "class", "score", "lon", "lat", "length_m", "width_m", "error_m", "photos"
MAX_SHOWN = 200_000


def read_areas(path: Path) -> dict[str, shapely.Geometry]:
    """The polygons of any vector file, in longitude and latitude, by their `name` field or else their number."""
    import pyogrio.raw  # slow to import

    if not path.exists():
        raise UserError(f"the areas {path} do not exist")
    areas: dict[str, shapely.Geometry] = {}
    try:
        layers = [pyogrio.raw.read(path, layer=name, force_2d=True) for name, kind in pyogrio.list_layers(path) if kind]
    except RuntimeError as error:
        raise UserError(f"cannot read the areas {path}: {error}") from error
    is_json = layers and path.suffix.lower().endswith("json") and pyogrio.read_info(path)["driver"] == "GeoJSON"
    if is_json and (lost := len(read_json(path).get("features", ())) - len(layers[0][2])) > 0:  # GDAL does not say so
        raise UserError(f'{path}: {lost:,} of its features lack "type": "Feature"')
    for meta, _, geometries, fields in layers:
        if not meta["crs"]:
            raise UserError(f"{path} does not say which coordinates it has; a shapefile needs its .prj file")
        to_lonlat = Transformer.from_crs(meta["crs"], 4326, always_xy=True).transform
        names = next(
            (column for key, column in zip(meta["fields"], fields) if key.lower() == "name"), [None] * len(geometries)
        )
        for name, shape in zip(names, shapely.from_wkb(geometries, on_invalid="fix")):
            name = str(name or f"area {len(areas) + 1}")
            if shape is None or not np.isfinite(shape.bounds).all() or not shapely.make_valid(shape).area:
                raise UserError(f"{path}: {name} is not a polygon")
            shape = shapely.make_valid(
                shapely.transform(shape, lambda xy, move=to_lonlat: np.column_stack(move(*xy.T)))
            )
            if not (np.abs(shape.bounds) <= (360, 90, 360, 90)).all():
                raise UserError(f"{path}: {name} is not in the coordinates that the file states")
            areas[name] = shapely.union(areas[name], shape) if name in areas else shape
    if not areas:
        raise UserError(f"{path} holds no polygon")
    return areas


def count_objects(survey: Survey, areas: dict[str, shapely.Geometry]) -> list[list]:
    """Rows of area, class and count: first of all objects, with no area's name, and then of each area."""
    names = np.array([one.name for one in survey.objects], dtype=object)
    lon, lat = np.array([(one.lon, one.lat) for one in survey.objects]).reshape(-1, 2).T
    total = Counter(names).most_common()
    rows = [["", name, count] for name, count in total]
    for area, shape in areas.items():
        inside = Counter(names[shapely.intersects_xy(shape, lon, lat)])
        rows += [[area, name, inside[name]] for name, _ in total]
    return rows


def write_survey(survey: Survey, folder: Path, areas: dict[str, shapely.Geometry], formats: Sequence[str] = ()) -> None:
    rows: list[list[Any]] = [
        [
            number,
            one.name,
            round(one.score, 4),
            round(one.lon, 8),
            round(one.lat, 8),
            round(one.length, 2),
            round(one.width, 2),
            one.error and round(one.error, 1),
            "; ".join(one.photos),
        ]
        for number, one in enumerate(survey.objects, start=1)
    ]
    features = (
        dict(type="Feature", geometry=dict(type="Point", coordinates=row[3:5]), properties=dict(zip(COLUMNS, row)))
        for row in rows
    )
    text = '{"type": "FeatureCollection", "features": [\n' + ",\n".join(map(json.dumps, features)) + "\n]}\n"
    atomic_write(folder / "objects.geojson", text.encode())
    write_csv(folder / "objects.csv", [COLUMNS, *rows])
    write_csv(folder / "counts.csv", [("area", "class", "count"), *count_objects(survey, areas)])
    for kind in formats:
        _write_with_gdal(folder / f"objects.{kind}", rows, kind)
    atomic_write(folder / "map.html", _page(survey).encode(errors="backslashreplace"))


def _write_with_gdal(path: Path, rows: list[list], kind: str) -> None:
    import pyogrio.raw

    def column(values: list, key: str) -> np.ndarray:
        if key in ("class", "photos"):  # Google Earth shows these as HTML
            texts = [printable(html.escape(text) if kind == "kml" else text) for text in values]
            return np.array(texts, dtype=object)
        return np.array(values, dtype=np.int32 if key == "id" else float)

    columns = [column([row[place] for row in rows], key) for place, key in enumerate(COLUMNS)]
    points, buffer = shapely.to_wkb(shapely.points(columns[3], columns[4])), io.BytesIO()
    pyogrio.raw.write(
        buffer,
        points,
        columns,
        list(COLUMNS),
        layer="objects",
        driver=DRIVERS[kind],
        geometry_type="Point",
        crs="EPSG:4326",
    )
    atomic_write(path, buffer.getvalue())


def _page(survey: Survey) -> str:
    def text_of(content: bytes) -> str:
        return base64.b64encode(content).decode()

    classes = [name for name, _ in Counter(one.name for one in survey.objects).most_common()]
    objects = [
        [
            *(round(value, 1) for value in one.place),
            classes.index(one.name),
            round(one.score, 4),
            round(one.lon, 7),
            round(one.lat, 7),
            text_of(one.crop),
        ]
        for one in survey.objects[:MAX_SHOWN]
    ]
    colors = ["#{:02x}{:02x}{:02x}".format(*color_of(label)) for label in range(len(classes))]
    notes = [*survey.notes, *summarize(survey.problems)]
    if len(survey.objects) > MAX_SHOWN:
        notes.append(f"this page shows the best {MAX_SHOWN:,} of {len(survey.objects):,} objects")
    height, width = survey.picture.shape[:2]
    page = jinja2.Template(Path(__file__).with_name("map.html").read_text(), autoescape=True)
    picture = text_of(small_jpeg(survey.picture, (width, height)))
    return page.render(data=dict(classes=classes, colors=colors, objects=objects), notes=notes, picture=picture)
