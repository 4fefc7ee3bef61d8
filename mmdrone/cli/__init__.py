"""The `mmdrone` command. Each subcommand imports torch only when it runs, so that help is immediate."""

import argparse
import sys
from collections.abc import Sequence

from mmdrone.cli import (
    benchmark,
    compare,
    config,
    convert,
    data,
    explain,
    export,
    info,
    predict,
    report,
    reproduce,
    score,
    test,
    train,
)
from mmdrone.errors import require_opencv, tolerate_any_text, without_traceback

EVERYDAY = train, test, predict, export, benchmark, data
FOR_RESEARCH = score, explain, compare, report, reproduce, convert, info, config
COMMANDS = {command.__name__.rpartition(".")[2]: command for command in (*EVERYDAY, *FOR_RESEARCH)}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="mmdrone", description="Find small objects in drone images.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        text = command.__doc__ or ""
        command.add_arguments(
            subparsers.add_parser(
                name,
                help=text.partition("\n")[0],
                description=text,
                formatter_class=argparse.RawDescriptionHelpFormatter,
            )
        )
    args = parser.parse_args(argv)
    tolerate_any_text()
    with without_traceback():
        if args.command != "score":  # it decodes no image
            require_opencv()
        try:
            COMMANDS[args.command].run(args)
        except KeyboardInterrupt:
            sys.exit("\nInterrupted.")
