"""Score weights or an export on a data set. No config is needed."""

import argparse
import time
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    arguments.add_data(parser)
    arguments.add_size(parser)
    arguments.add_tile(parser, "also search in tiles of N pixels")
    arguments.add_precision(parser, "fp32")
    arguments.add_test_outputs(parser)
    parser.add_argument("--work-dir", default="work_dirs/test", help="where the log goes (default: %(default)s)")
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.cfg_options:
        return _run_in_openmmlab(args)
    from mmdrone.evaluation.protocols import score_all
    from mmdrone.evaluation.result_writer import check_result_folder, write_results
    from mmdrone.inference.testing import try_weights

    if args.out:
        check_result_folder(args.out)
    trial = try_weights(args.weights, args.data, args.split, args.size, args.tile or 0, args.precision)
    split, detections, account, figures = trial
    log_folder = _new_folder(Path(args.work_dir))
    lines = [f"{split.name:8} {args.data}: {split.describe()}"]
    if args.out or not split.labelled:
        lines.append(write_results(args.out or log_folder / "results", split, detections))
    scores = score_all(split, detections, split.protocols if split.labelled else (), say=lines.append)
    print(text := "\n".join([*lines, account]))
    (log_folder / f"{log_folder.name}.log").write_text(f"{text}\n", encoding="utf-8", errors="backslashreplace")
    if args.json:
        write_json(args.json, scores | figures)
    if args.show_dir:
        from mmdrone.datasets.images import read_record
        from mmdrone.drawing import draw_boxes, save_numbered
        from mmdrone.evaluation.scores import SHOWN_SCORE

        for number, (record, found) in enumerate(zip(split.records, detections)):
            boxes, _, labels = found.take(found.scores > SHOWN_SCORE)
            save_numbered(
                draw_boxes(read_record(record), boxes, labels, split.classes), args.show_dir, number, record.path
            )
        print(f"Pictures {args.show_dir}")


def _new_folder(parent: Path) -> Path:
    """Named by the second, as mmengine's are."""
    while (folder := parent / time.strftime("%Y%m%d_%H%M%S")).exists():
        time.sleep(0.1)
    folder.mkdir(parents=True)
    return folder


def _run_in_openmmlab(args: argparse.Namespace) -> None:
    """Settings of a config need the runner that reads it."""
    from mmdrone.engine import launch
    from mmdrone.engine.config import config_of
    from mmdrone.inference.runtime import is_export

    if args.tile or args.precision != "fp32" or is_export(args.weights):
        raise UserError("--cfg-options goes with none of --tile, --precision and an export")
    cfg = config_of(args.weights)
    flags = {"data_root": args.data, "image_size": args.size, "test_dataloader.dataset.split": args.split}
    cfg.merge_from_dict(arguments.cfg_options(args, **flags))
    launch.test(cfg, args.weights, args.work_dir, args.show_dir, args.out, args.json)
