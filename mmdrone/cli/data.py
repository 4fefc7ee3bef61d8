"""Check a data set: counts, object sizes, problems, and a sheet of its images."""

import argparse
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.io.files import write_json

DEFAULT_SHEET = Path("work_dirs/data_sheet.jpg")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", help="the data set")
    parser.add_argument("--size", type=arguments.positive, default=640, metavar="N", help="input size (default: 640)")
    parser.add_argument(
        "--out", type=Path, default=DEFAULT_SHEET, metavar="FILE", help="the sheet (default: %(default)s)"
    )
    arguments.add_bands(parser)
    arguments.add_label_mapping(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.analysis.data_check import draw_samples, format_summary, read_splits, summarize_data
    from mmdrone.datasets.layouts import open_dataset
    from mmdrone.io.images import IMAGE_SUFFIXES
    from mmdrone.structures.pixel_format import PixelFormat

    if args.out.suffix.lower() not in IMAGE_SUFFIXES or (args.out != DEFAULT_SHEET and args.out.exists()):
        raise UserError(f"--out must be a new picture file, such as sheet.jpg, which {args.out} is not")
    reader = open_dataset(args.path, label_mapping=args.label_mapping)
    splits, failures = read_splits(reader, PixelFormat.of(args.bands))
    summary = summarize_data(reader, splits, failures, args.size)
    print(format_summary(summary))
    if args.json:
        write_json(args.json, summary)
    args.out.parent.mkdir(parents=True, exist_ok=True)
    draw_samples(splits).save(args.out, quality=92)
    print(f"\nSheet: {args.out}")
