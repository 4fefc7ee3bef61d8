"""The `mmdrone` command. Each subcommand imports torch only when it runs, so that help is immediate."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from mmdrone.cli import arguments
from mmdrone.errors import (
    escape_unencodable_output,
    require_extra,
    require_opencv,
    require_training_install,
    without_traceback,
)
from mmdrone.io.files import check_figures_file

EVERYDAY = "train", "test", "predict", "map", "track", "prelabel", "export", "benchmark", "data"
FOR_RESEARCH = "score", "explain", "compare", "report", "reproduce", "convert", "info", "config"
NEED_TORCH = "train", "export", "explain", "reproduce", "convert"
COMMANDS = {name: import_module(f"mmdrone.cli.{name}") for name in (*EVERYDAY, *FOR_RESEARCH)}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="mmdrone", description="Find small objects in drone images.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        text = command.__doc__ or ""
        subparser = subparsers.add_parser(name, help=text.partition("\n")[0], description=text)
        subparser.formatter_class = argparse.RawDescriptionHelpFormatter
        command.add_arguments(subparser)
        arguments.add_imports(subparser)
    args = parser.parse_args(argv)
    escape_unencodable_output()
    with without_traceback():
        if args.command != "score":  # it decodes no image
            require_opencv()
        try:
            check_figures_file(getattr(args, "json", None))
            if args.command in NEED_TORCH:
                require_training_install(f"`mmdrone {args.command}`")
            elif args.command in ("map", "track"):
                require_extra(f"`mmdrone {args.command}`", args.command)
            arguments.run_imports(args)
            COMMANDS[args.command].run(args)
        except KeyboardInterrupt:
            sys.exit("\nInterrupted.")
