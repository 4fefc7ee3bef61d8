"""Score any detector's result files against a data set's labels.

RESULTS is a COCO .json file, or a folder with one .txt file for each image, in VisDrone, WiderPerson or YOLO format.
"""

import argparse
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.io.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labels", help="a data set, one split's folder, or a COCO annotation file")
    parser.add_argument("results", type=Path)
    parser.add_argument(
        "--protocol", metavar="NAME", help="visdrone, widerperson, coco or paper (default: all that apply)"
    )
    parser.add_argument("--split", metavar="NAME", help="(default: the only one, or else val)")
    parser.add_argument(
        "--format",
        choices=["visdrone", "widerperson", "coco", "yolo"],
        help="of the results (default: as their rows show)",
    )
    parser.add_argument("--first-id", type=int, choices=[0, 1], help="match classes by number, with this as the first")
    parser.add_argument(
        "--coco-cap", type=arguments.positive, default=100, metavar="N", help="boxes per image and class"
    )
    arguments.add_label_mapping(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.datasets.layouts import open_dataset
    from mmdrone.evaluation.protocols import score_all
    from mmdrone.evaluation.result_reader import read_results

    reader = open_dataset(args.labels, label_mapping=args.label_mapping, need_images=False)
    whole = args.split is None and len(reader.splits) == 1
    split = (reader.read_whole(*reader.splits) if whole else reader.read(args.split or "val")).for_scoring()
    detections, account = read_results(args.results, split, args.format, args.first_id)
    print(f"{split.name:8} {split.describe()}")
    print(f"results  {sum(len(found.scores) for found in detections):,} boxes; {account}")
    figures = score_all(split, detections, [args.protocol] if args.protocol else split.protocols, args.coco_cap)
    if args.json:
        write_json(args.json, figures)
