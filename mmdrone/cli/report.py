"""Write the papers' tables from finished runs, as Markdown, CSV, LaTeX and one HTML page."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from mmdrone.cli import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="a run's folder, such as work_dirs/msg_yolo")
    arguments.add_out_folder(parser)
    text = "of results, classes, sizes and settings (the default), and the papers', such as msg_yolo_ablation"
    parser.add_argument("--tables", nargs="+", default=[], metavar="NAME", help=text)


def run(args: argparse.Namespace) -> None:
    report(
        [folder for folder in args.runs if folder.resolve() != args.out.resolve()] or args.runs, args.out, args.tables
    )


def report(folders: Sequence[Path], out: Path, tables: Sequence[str]) -> None:
    from mmdrone.analysis.report import write_report
    from mmdrone.analysis.runs import read_runs
    from mmdrone.analysis.tables import GENERAL_TABLES

    runs = read_runs(folders)
    print(write_report(runs, out, tables or GENERAL_TABLES))
    if unfinished := [str(folder) for folder, one in zip(folders, runs) if not one.results and folder.is_dir()]:
        print(f"\nThese have no result yet; train them to their end with --resume: {', '.join(unfinished)}")
    print(f"\nReport   {out / 'report.html'}")
