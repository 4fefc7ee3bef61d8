"""Train every row of a paper that is not finished yet, and write its report.

After an interruption, give the same command again. Each row is a run of its own in the --out folder.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.cli.report import report
from mmdrone.errors import UserError
from mmdrone.io.files import atomic_write, write_json

PAPER_EPOCHS, PAPER_SIZE = 150, 640
STRICT = "_base_ = {base!r}\nfrom mmdrone.configuring import use_strict_recipe\n\nuse_strict_recipe(_base_)\n"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paper", choices=["msg_yolo", "mem_yolo"])
    parser.add_argument("--data", metavar="PATH", required=True, help="VisDrone")
    parser.add_argument("--hazydet", metavar="PATH", help="for MSG-YOLO's table on that data")
    parser.add_argument("--widerperson", metavar="PATH", help="for MEM-YOLO11's table on that data")
    arguments.add_out_folder(parser)
    text = "only these, such as ablation or comparison (default: all whose data is given)"
    parser.add_argument("--tables", nargs="+", metavar="NAME", help=text)
    text = "in place of 150; rows of another length are scaled alike"
    parser.add_argument("--epochs", type=arguments.positive, metavar="N", help=text)
    parser.add_argument("--batch", type=arguments.positive, metavar="N")
    parser.add_argument("--size", type=arguments.positive, metavar="N", help="in place of 640")
    parser.add_argument("--seeds", type=int, nargs="+", metavar="N", help="train each row once for each of these")
    parser.add_argument("--strict", action="store_true", help="follow the papers' recipe to the letter in every row")
    arguments.add_device(parser)
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.analysis.runs import RESULT, SEED_PREFIX

    (tables, rows), failed = _choose_rows(args), []
    _hold_settings(args)
    seeds = list(dict.fromkeys(args.seeds or [None]))
    jobs = {
        args.out / config / ("" if seed is None else f"{SEED_PREFIX}{seed}"): (config, seed)
        for seed in seeds
        for config in rows
    }
    for folder in jobs:  # a row with a seed still to come is unfinished
        folder.mkdir(parents=True, exist_ok=True)
    for number, (folder, (config, seed)) in enumerate(jobs.items(), start=1):
        finished, name = (folder / RESULT).is_file(), str(folder.relative_to(args.out))
        print(f"\nRow {number} of {len(jobs)}: {name}" + (" is finished" if finished else ""), flush=True)
        try:
            if not finished and subprocess.call(_train_command(config, rows[config], folder, seed, args)):
                failed.append(name)
        except KeyboardInterrupt:
            sys.exit("\nInterrupted. Give the same command to go on.")
    print()
    report([args.out / config for config in rows], args.out / "report", [*tables, "settings"])
    if failed:
        raise UserError(
            f"these rows failed, as shown above, and the same command tries them again: {', '.join(failed)}"
        )


def _choose_rows(args: argparse.Namespace) -> tuple[list[str], dict[str, str]]:
    """The names of the report's tables, and each of their configs with its data."""
    from mmdrone.analysis.papers import PAPERS
    from mmdrone.datasets.layouts import open_dataset

    studies, paths = PAPERS[args.paper], dict(VisDrone=args.data, HazyDet=args.hazydet, WiderPerson=args.widerperson)
    rows: dict[str, str] = {}
    names = args.tables or [name for name, study in studies.items() if paths[study.data]]
    for name in names:
        if name not in studies:
            raise UserError(f"the tables of {args.paper} are {', '.join(studies)}, not {name}")
        if not (path := paths[data := studies[name].data]):
            raise UserError(f"the table {name} needs --{data.lower()}")
        if (layout := open_dataset(path).layout) != data:
            raise UserError(f"the table {name} is on {data}, but {path} holds {layout} data")
        rows |= {config: path for _, config, *_ in studies[name].rows}
    return [f"{args.paper}_{name}" for name in names], rows


def _hold_settings(args: argparse.Namespace) -> None:
    """Rows that were trained in different ways must not end up in one table."""
    settings = dict(data=os.path.abspath(args.data), epochs=args.epochs, size=args.size, cfg_options=args.cfg_options)
    settings |= {name: True for name in ("seeds", "strict") if getattr(args, name)}  # more seeds may follow
    if (path := args.out / "settings.json").is_file() and any(args.out.rglob("last.pth")):
        if (earlier := json.loads(path.read_bytes())) != settings:
            raise UserError(
                f"{args.out} holds rows with other settings, {earlier}; repeat those, or choose another --out"
            )
    else:
        write_json(path, settings)


def _train_command(config: str, data: str, folder: Path, seed: int | None, args: argparse.Namespace) -> list[str]:
    from mmdrone.engine.config import load_config
    from mmdrone.engine.hooks.checkpoint import LAST

    cfg = load_config(config)
    options = {
        "--data": data,
        "--work-dir": folder,
        "--batch": args.batch,
        "--device": args.device,
        "--epochs": args.epochs and max(1, round(cfg.train_cfg.max_epochs * args.epochs / PAPER_EPOCHS)),
        "--size": cfg.image_size == PAPER_SIZE and args.size,  # SSD300 has only one
    }
    words = [f"{name}={value}" for name, value in options.items() if value]
    if (folder / LAST).is_file():
        words.append("--resume")
    overrides = [*args.cfg_options, *([] if seed is None else [f"randomness.seed={seed}"])]
    words += [f"--cfg-options={option}" for option in overrides]
    if args.strict:
        path = args.out / "configs" / f"{config}_strict.py"
        atomic_write(path, STRICT.format(base=str(Path(cfg.filename).resolve())).encode())
        config = str(path)
    return [sys.executable, "-m", "mmdrone", "train", config, *words]
