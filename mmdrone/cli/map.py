"""Put each object of an orthomosaic, or of a flight's photos, on a map, once.

A SOURCE is one GeoTIFF or VRT, or photos with their GPS tags. A photo that cannot be placed is reported, the others
are mapped, and the exit status is 1.
"""

import argparse
from collections import Counter
from pathlib import Path

from mmdrone.cli import arguments, detection
from mmdrone.errors import UserError

FLIGHT_OPTIONS = dict(
    height=("M", "the camera's height above the ground"),
    takeoff=("M", "the take-off point's elevation in the --dem"),
    yaw=("DEG", "the camera's, clockwise from north"),
    pitch=("DEG", "the camera's; -90 is straight down"),
    fov=("DEG", "the field of view across the image's width"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    parser.add_argument("sources", nargs="+", metavar="SOURCE", type=Path)
    arguments.add_out_folder(parser)
    parser.add_argument("--format", nargs="+", choices=["gpkg", "kml"], default=[], help="write these too")
    parser.add_argument("--areas", type=Path, metavar="FILE", help="also count in each polygon of this vector file")
    parser.add_argument("--gsd", type=float, metavar="M", help="search an orthomosaic at M meters a pixel")
    parser.add_argument("--resume", action="store_true", help="go on with an orthomosaic's unfinished windows")
    parser.add_argument("--dem", type=Path, metavar="FILE", help="a raster of elevations (default: flat ground)")
    for name, (unit, text) in FLIGHT_OPTIONS.items():
        parser.add_argument(f"--{name}", type=float, metavar=unit, help=f"{text} (default: from the photos)")
    detection.add_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.geo.survey import map_objects
    from mmdrone.geo.writers import FILES, read_areas, write_survey
    from mmdrone.io.files import refuse_to_replace
    from mmdrone.io.journal import Journal

    files, areas = detection.list_inputs(args.sources, args.out), read_areas(args.areas) if args.areas else {}
    settings = dict(detection.settings_of(args), weights=args.weights, gsd=args.gsd, source=files[0].resolve())
    journal = Journal(args.out, settings, args.resume)
    if not journal.resumes:
        names = *FILES, *(f"objects.{kind}" for kind in args.format)
        refuse_to_replace([args.out / name for name in names])
        refuse_to_replace([journal.path], ", or go on with --resume")
    flight = {name: getattr(args, name) for name in FLIGHT_OPTIONS}
    survey = map_objects(detection.open_detector(args), files, args.dem, args.gsd, journal, **flight)
    write_survey(survey, args.out, areas, args.format)
    journal.path.unlink(missing_ok=True)
    for line in (*(f"Note     {note}" for note in survey.notes), *(f"skipped {one}" for one in survey.problems)):
        print(line)
    counts = "".join(f", {name} {count:,}" for name, count in Counter(one.name for one in survey.objects).most_common())
    print(f"Found    {len(survey.objects):,} objects{counts.replace(',', ':', 1)}\nWrote    {args.out / 'map.html'}")
    if survey.problems:
        raise UserError(
            f"{len(survey.problems):,} of {len(files):,} photos are not wholly mapped; first, {survey.problems[0]}"
        )
