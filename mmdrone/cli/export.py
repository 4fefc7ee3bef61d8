"""Export weights to ONNX or OpenVINO. An export takes any input size, and opens wherever weights do."""

import argparse
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.io.files import atomic_write, refuse_to_replace
from mmdrone.utils.defaults import DEFAULT_CAP, DEFAULT_IOU, DEFAULT_SCORE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("weights", type=Path, help="shipped weights, best.safetensors or last.pth")
    parser.add_argument("--format", choices=["onnx", "openvino"], required=True)
    text = "an .onnx file; for OpenVINO, a folder or an .xml file"
    parser.add_argument("--out", type=Path, required=True, metavar="PATH", help=text)
    parser.add_argument("--int8", action="store_true", help="for OpenVINO: 8 bits, calibrated on --data")
    parser.add_argument("--data", metavar="PATH", help="a data set, or a folder of images like those you will search")
    arguments.add_size(parser)
    text = "also hold resizing and NMS, for callers in other languages: a frame goes in, and final boxes come out"
    parser.add_argument("--end-to-end", action="store_true", help=text)
    parser.add_argument(
        "--score", type=float, metavar="S", help=f"with --end-to-end, the least score (default: {DEFAULT_SCORE})"
    )
    parser.add_argument(
        "--iou", type=float, metavar="X", help=f"with --end-to-end, the IoU of NMS (default: {DEFAULT_IOU})"
    )


def run(args: argparse.Namespace) -> None:
    is_onnx, suffix = args.format == "onnx", args.out.suffix.lower()
    if is_onnx != (suffix == ".onnx"):
        raise UserError(f"--out must {'' if is_onnx else 'not '}end in .onnx for --format {args.format}")
    if args.int8 != bool(args.data) or (args.int8 and is_onnx):
        raise UserError("--int8 and --data go together, and with --format openvino")
    if (args.end_to_end and args.int8) or (not args.end_to_end and (args.score, args.iou) != (None, None)):
        raise UserError("--score and --iou go with --end-to-end, and that does not go with --int8")
    path = args.out if suffix in (".onnx", ".xml") else args.out / "model.xml"
    refuse_to_replace([path] if is_onnx else [path, path.with_suffix(".bin")])

    from mmdrone.deploy import export
    from mmdrone.deploy.model import load_model
    from mmdrone.inference.backends.openvino import read_onnx
    from mmdrone.structures.nms import NMSConfig

    model, meta = load_model(args.weights, args.size)
    images = export.calibration_images(args.data, meta) if args.int8 else []
    export.check_onnx(model, meta, content := export.to_onnx(model, meta))
    if args.end_to_end:
        score, iou = DEFAULT_SCORE if args.score is None else args.score, DEFAULT_IOU if args.iou is None else args.iou
        content = export.to_onnx(model, meta, NMSConfig.for_prediction(meta.test_cfg, score, iou, DEFAULT_CAP))
    if is_onnx:
        atomic_write(path, content)
    else:
        export.write_openvino(export.quantize(content, images) if images else read_onnx(content), path)
    calibrated = f", int8 from {len(images)} images" if args.int8 else ""
    print(f"Wrote {path}: {len(meta.classes)} classes, image_size {meta.image_size}{calibrated}")
