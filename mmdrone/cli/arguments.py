"""Arguments that several commands, and the scripts in tools/, share."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from mmdrone.errors import UserError, require_training_install
from mmdrone.utils.defaults import DEFAULT_SCORE


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def integers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", help="a config file, or the name of a shipped one such as msg_yolo")


def add_weights(parser: argparse.ArgumentParser, nargs: str | None = None) -> None:
    text = "drone_yolo, msg_yolo or mem_yolo; or best.safetensors, last.pth or an export"
    parser.add_argument("weights", nargs=nargs, type=Path, help=text)  # type: ignore[arg-type]


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", metavar="PATH", required=True, help="the data set")
    parser.add_argument("--split", default="val", metavar="NAME", help="(default: val)")


def add_out_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=positive, metavar="N", help="the input's long side (default: as in training)")


def add_tile(parser: argparse.ArgumentParser, text: str) -> None:
    parser.add_argument("--tile", type=int, metavar="N", help=text)


def add_bands(parser: argparse.ArgumentParser) -> None:
    text = "the bands to show as red, green and blue, such as 3,2,1, or one as gray (default: as in training)"
    parser.add_argument("--bands", type=integers, metavar="R,G,B", help=text)


def add_precision(parser: argparse.ArgumentParser, default: str) -> None:
    text = "auto uses 16 bits where the hardware is faster at that (default: %(default)s)"
    parser.add_argument("--precision", choices=["auto", "fp32"], default=default, help=text)


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", metavar="NAME", help="such as cpu or cuda:1 (default: the GPU if there is one)")


def add_backend(parser: argparse.ArgumentParser) -> None:
    text = "(default: the fastest here)"
    parser.add_argument("--backend", choices=["openvino", "onnxruntime", "torch"], help=text)


def add_score(parser: argparse.ArgumentParser, default: float = DEFAULT_SCORE) -> None:
    parser.add_argument(
        "--score", type=float, default=default, metavar="S", help="the least score (default: %(default)s)"
    )


def add_work_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--work-dir", type=Path, help="where the run is kept (default: work_dirs/CONFIG)")


def add_resume(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--resume", nargs="?", const="auto", metavar="FILE", help="continue from last.pth, or from FILE"
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures, unrounded, to FILE")


def add_test_outputs(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.add_argument("--show-dir", type=Path, metavar="DIR", help="write pictures of the detections to DIR")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the benchmark's result files to DIR")


def add_label_mapping(parser: argparse.ArgumentParser) -> None:
    text = "for WiderPerson: person (the default), on-foot, pedestrian, three or five"
    parser.add_argument("--label-mapping", metavar="NAME", help=text)


def add_launcher(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    parser.add_argument("--local_rank", "--local-rank", default="0", help=argparse.SUPPRESS)


def launcher_options(args: argparse.Namespace) -> dict[str, Any]:
    os.environ.setdefault("LOCAL_RANK", args.local_rank)
    return dict(launcher=args.launcher)


def add_imports(parser: argparse.ArgumentParser) -> None:
    text = "first import this module or .py file, which registers parts of your own"
    parser.add_argument("--import", dest="imports", action="append", default=[], metavar="MODULE", help=text)


def run_imports(args: argparse.Namespace) -> None:
    """Import the modules of --import. They may be in the current folder, and loader workers find them too."""
    for name in args.imports:
        path = Path(name).expanduser()
        folder, module = (path.parent, path.stem) if path.suffix == ".py" else (Path(), name)
        sys.path.append(str(folder.resolve()))
        try:
            import_module(module)
        except ImportError as error:
            raise UserError(f"cannot import {name}: {error}") from error


def add_cfg_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cfg-options", nargs="+", action="extend", default=[], metavar="KEY=VALUE", help="override config settings"
    )


def cfg_options(args: argparse.Namespace, **flags: Any) -> dict[str, Any]:
    """Parse --cfg-options as mmengine does, on top of those `flags` that were given."""
    require_training_install("--cfg-options")
    from mmengine.config import DictAction

    for option in args.cfg_options:
        if "=" not in option:
            raise UserError(f"--cfg-options takes KEY=VALUE, not {option}")
    parsed = argparse.Namespace()
    DictAction([], "options")(None, parsed, args.cfg_options)
    return {key: value for key, value in flags.items() if value is not None} | parsed.options
