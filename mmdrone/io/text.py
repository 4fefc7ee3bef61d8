"""Text files, however an editor or a spreadsheet has saved them."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from mmdrone.errors import UserError
from mmdrone.structures.annotations import InvalidSample, Problem

MAX_TEXT_BYTES = 16 * 2**20
MAX_JSON_BYTES = 2 * 2**30
MAX_MAGNITUDE = 1e9
# Spreadsheets that separate by semicolons write a thousand and eleven like this.
THOUSANDS_POINT = re.compile(r"(?<![\d.])[1-9]\d{0,2}\.\d{3}(?![\de])")


def normalize_name(name: str) -> str:
    """One spelling for names that look the same: macOS splits accents off, and web pages harden spaces."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    try:
        if (size := path.stat().st_size) > limit:
            raise UserError(f"{path} holds {size / 2**20:,.0f} MiB; the limit for such a file is {limit // 2**20:,}")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InvalidSample(f"{path}:{line}", "not UTF-8 text", "save the file as UTF-8") from error
    except OSError as error:
        raise InvalidSample(path, "unreadable file", str(error.strerror)) from error


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path, MAX_JSON_BYTES))
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}: not valid JSON at column {error.colno} ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path}: not valid JSON ({error})") from error


def read_lines(path: Path, limit: int = MAX_TEXT_BYTES) -> Iterator[tuple[int, str]]:
    """Yield the lines that hold something, with their numbers."""
    for number, line in enumerate(read_text(path, limit).split("\n"), start=1):
        if line := line.strip().rstrip(",; \t\x1a"):
            yield number, line


def as_numbers(values: Iterable[Any]) -> list[float]:
    try:
        numbers = list(map(float, values))
    except (OverflowError, TypeError, ValueError):
        raise ValueError("value that is not a number") from None
    if not sum(map(abs, numbers)) < MAX_MAGNITUDE:
        raise ValueError("number out of range")
    return numbers


def parse_numbers(line: str) -> list[float]:
    """Split on one separator only, so that a decimal comma is refused and not read as two numbers."""
    separator = ";" if ";" in line else "," if "," in line else None
    if separator == ";" and THOUSANDS_POINT.search(line):
        raise ValueError("number whose point may separate thousands")
    return as_numbers(line.replace('"', "").split(separator))


def read_rows[T](path: Path, parse: Callable[[int, list[float]], T]) -> tuple[list[T], list[Problem]]:
    """Pass each line's number and values to `parse`. A line for which it raises ValueError becomes a problem."""
    rows, problems = [], []
    for number, line in read_lines(path):
        try:
            rows.append(parse(number, parse_numbers(line)))
        except ValueError as error:
            problems.append(Problem(f"{path}:{number}", str(error), repr(line[:60])))
    return rows, problems


def read_names(path: Path) -> list[str]:
    """One class name on each line. Tools disagree on whether a blank line between them takes a number."""
    numbers, names = zip(*lines) if (lines := list(read_lines(path))) else ((), ())
    steps = {after - before for before, after in pairwise(numbers)}
    if steps - {1} and (steps != {2} or len(names) == 2):  # a double-spaced file leaves no doubt
        blank = next(before + 1 for before, after in pairwise(numbers) if after > before + 1)
        raise UserError(
            f"{path}:{blank}: a blank line between class names leaves their numbers in doubt; delete or fill it"
        )
    return list(names)
