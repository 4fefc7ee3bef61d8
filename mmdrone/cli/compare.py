"""Compare models on a data set: the difference in AP with its interval, and pictures of where they differ most.

Each model is compared with the first. If an interval holds 0, these images cannot tell the two apart.
"""

import argparse

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.io.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser, "+")
    arguments.add_data(parser)
    arguments.add_out_folder(parser)
    parser.add_argument("--images", type=arguments.positive, default=20, metavar="N", help="to draw (default: 20)")
    parser.add_argument("--resamples", type=arguments.positive, default=200, metavar="N", help="(default: 200)")
    arguments.add_score(parser)
    arguments.add_size(parser)
    arguments.add_device(parser)
    arguments.add_tile(parser, "also search in tiles of N pixels")


def run(args: argparse.Namespace) -> None:
    from tabulate import tabulate

    from mmdrone import Detector, evaluate, load_split
    from mmdrone.analysis.comparison import bootstrap, disagreement, draw_side_by_side
    from mmdrone.analysis.runs import short_names
    from mmdrone.evaluation.matches import match_detections
    from mmdrone.evaluation.result_writer import check_result_folder
    from mmdrone.io.visualization import save_numbered
    from mmdrone.structures.annotations import match_classes

    check_result_folder(args.out)
    if len(args.weights) < 2:
        raise UserError("name at least two weights files")
    names = short_names(args.weights)
    detectors = [
        Detector(path, size=args.size, tile=args.tile or 0, device=args.device, precision="fp32")
        for path in args.weights
    ]
    first = detectors[0].classes
    shared = set.intersection(*(set(match_classes(detector.classes, first)) for detector in detectors))
    if not shared:
        raise UserError(f"{', '.join(names)} have no class in common")
    split = load_split(args.data, args.split, [first[row] for row in sorted(shared)]).with_pixels(detectors[0].pixels)
    models = [evaluate(detector, split, split.protocols[:1]).detections for detector in detectors]
    figures = bootstrap(split, models, args.resamples)

    by_image = [
        [match_detections(record, found, args.score) for found in own] for record, *own in zip(split.records, *models)
    ]
    for number, matches in enumerate(sorted(by_image, key=disagreement, reverse=True)[: args.images], start=1):
        save_numbered(draw_side_by_side(matches, names, split.classes), args.out, number, matches[0].objects.path)
    write_json(args.out / "comparison.json", dict(figures, models=names, resamples=args.resamples))

    print(f"{split.name:8} {split.describe()}")
    for key, rows in figures.items():
        table = [[names[0], f"{rows[0]['score']:.2f}", "", "", ""], *map(_describe, names[1:], rows[1:])]
        headers, alignment = ["", key, "difference", "95% interval", ""], ["left", "right", "right", "right", "left"]
        print(f"\n{tabulate(table, headers, disable_numparse=True, colalign=alignment)}")
    print(f"\nThe interval covers the choice of images, not the seed of training.\nPictures {args.out}")


def _describe(name: str, row: dict) -> list[str]:
    verdict = "better" if row["low"] > 0 else "worse" if row["high"] < 0 else "within noise"
    figures = [text.format(**row) for text in ("{score:.2f}", "{difference:+.2f}", "{low:+.2f} to {high:+.2f}")]
    return [name, *figures, verdict]
