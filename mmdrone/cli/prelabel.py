"""Label images with a detector, as a data set to correct in CVAT or Label Studio and then to train on."""

import argparse
from pathlib import Path

from mmdrone.cli import arguments, detection
from mmdrone.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    parser.add_argument("sources", nargs="+", metavar="IMAGES", type=Path)
    arguments.add_out_folder(parser)
    text = "CVAT imports both, and Label Studio coco (default: yolo)"
    parser.add_argument("--format", choices=["yolo", "coco"], default="yolo", help=text)
    detection.add_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.evaluation.result_writer import check_result_folder
    from mmdrone.io.prelabels import PrelabelWriter
    from mmdrone.io.sources import is_video
    from mmdrone.utils.progress import progress_bar

    check_result_folder(args.out)
    files, failures = detection.list_inputs(args.sources, args.out), detection.Failures()
    if video := next(filter(is_video, files), None):
        raise UserError(f"{video} is a video; prelabel takes images, so name those or save its frames first")
    detector = detection.open_detector(args)
    labels = list(dict.fromkeys(detector.kept_labels.values())) or range(len(detector.classes))
    writer = PrelabelWriter(args.out, files, [detector.classes[label] for label in labels], args.format)
    with progress_bar(len(files), "image") as bar:
        for frame, found in detector.predict(files, failures.report):
            writer.write(frame, found.renumbered({label: row for row, label in enumerate(labels)}))
            bar.update()
    writer.close()
    print(f"Wrote    {args.out}: {len(writer.images):,} images, with {len(writer.annotations):,} model-labelled boxes")
    failures.check(len(files))
