"""Score weights or an export on a data set. No config is needed."""

import argparse
import time
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.io.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    arguments.add_data(parser)
    arguments.add_size(parser)
    arguments.add_tile(parser, "also search in tiles of N pixels")
    arguments.add_bands(parser)
    arguments.add_device(parser)
    arguments.add_backend(parser)
    arguments.add_precision(parser, "fp32")
    arguments.add_test_outputs(parser)
    parser.add_argument("--work-dir", default="work_dirs/test", help="where the log goes (default: %(default)s)")
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone import Detector, evaluate, load_split
    from mmdrone.evaluation.result_writer import check_result_folder, write_results
    from mmdrone.structures.annotations import summarize

    if args.out:
        check_result_folder(args.out)
    options = arguments.cfg_options(args) if args.cfg_options else {}
    data, size = options.pop("data_root", args.data), options.pop("image_size", args.size)
    name, mapping = options.pop("test_dataloader.dataset.split", args.split), options.pop("label_mapping", None)
    protocols, coco_cap = options.pop("test_evaluator.protocols", ()), options.pop("test_evaluator.coco_cap", 100)
    detector = Detector(
        args.weights,
        size=size,
        tile=args.tile or 0,
        device=args.device,
        backend=args.backend,
        precision=args.precision,
        cfg_options=options,
        bands=args.bands,
    )
    split = load_split(data, name, detector.classes, mapping)
    result = evaluate(detector, split, [protocols] if isinstance(protocols, str) else protocols, coco_cap)

    log_folder = _new_folder(Path(args.work_dir))
    lines = [
        f"{split.name:8} {data}: {split.describe()}",
        *(f"{'':9}note: {line}" for line in summarize(split.remarks)),
    ]
    if args.out or not split.labelled:
        lines.append(write_results(args.out or log_folder / "results", split, result.detections))
    print(text := "\n".join([*lines, result.summary]))
    (log_folder / f"{log_folder.name}.log").write_text(f"{text}\n", encoding="utf-8", errors="backslashreplace")
    if result.f1:
        from mmdrone.analysis.plots import plot_f1

        (log_folder / "f1_curve.png").write_bytes(plot_f1(result.f1))
        print(f"Curve    {log_folder / 'f1_curve.png'}")
    if args.json:
        write_json(args.json, result.scores | result.stats)
    if args.show_dir:
        from mmdrone.io.images import read_view
        from mmdrone.io.visualization import show_detections
        from mmdrone.structures.detections import VIS_SCORE_THR

        for number, (record, found) in enumerate(zip(split.with_pixels(detector.pixels).records, result.detections)):
            show_detections(
                record.path, read_view(record), found.above(VIS_SCORE_THR), split.classes, args.show_dir, number
            )
        print(f"Pictures {args.show_dir}")


def _new_folder(parent: Path) -> Path:
    """Named by the second, as mmengine's are."""
    while (folder := parent / time.strftime("%Y%m%d_%H%M%S")).exists():
        time.sleep(0.1)
    folder.mkdir(parents=True)
    return folder
