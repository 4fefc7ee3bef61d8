"""Atomic writes, guards against overwriting, and escaping for spreadsheets."""

import csv
import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from mmdrone.errors import UserError

FIGURE_KEYS = "params", "layout", "frame_ms"


def atomic_write(path: Path, content: bytes, durable: bool = True) -> None:
    """Replace `path` in one step. If the write fails or is killed, the old file stays as it was.

    Args:
        durable: Wait for the disk, so that the same holds in a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(path)
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(f"cannot write {path}: {error.strerror}") from error
    finally:
        partial.unlink(missing_ok=True)


def partial_path(path: Path) -> Path:
    """Where a file is written before it is whole."""
    return path.with_name(f".{path.name}.partial")


def write_json(path: Path, values: Mapping[str, Any]) -> None:
    """Write JSON in place, not atomically, so that the target may be a pipe or /dev/stdout."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(values, indent=2) + "\n", encoding="ascii")


def check_figures_file(path: Path | None) -> None:
    """Let --json replace only an earlier file of figures, and so never a command's input."""
    if path and path.is_file() and (size := path.stat().st_size) and not str(path).startswith("/dev/"):
        with suppress(ValueError):
            earlier = json.loads(path.read_bytes()) if size < 2**26 else None
            if (
                isinstance(earlier, dict)
                and any("/" in key or key in FIGURE_KEYS for key in earlier)
                and "format_version" not in earlier
            ):
                return
        raise UserError(f"--json would overwrite {path}, which is not a file of figures; choose another name")


def refuse_to_replace(paths: Iterable[Path], advice: str = "") -> None:
    for path in paths:
        if path.exists():
            raise UserError(f"{path} exists, and nothing is overwritten; choose another --out{advice}")


def escape_cell(text: str) -> str:
    """Keep a spreadsheet from reading a name as a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r", "\n")) else text


def open_csv(path: Path) -> TextIO:
    """Open a CSV file for writing, with the byte order mark by which Excel recognizes UTF-8."""
    return path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="")


def write_csv(path: Path, rows: Iterable[Sequence]) -> None:
    """Write a table whole, with its texts kept from becoming formulas."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_csv(partial_path(path)) as file:
        csv.writer(file).writerows(
            [escape_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
    partial_path(path).replace(path)


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


@contextmanager
def claim_folder(folder: Path, names: Sequence[str]) -> Iterator[None]:
    """Make room for these files. What an earlier claim wrote is replaced, unless it has been edited since."""
    ledger = folder / ".written.json"
    earlier = json.loads(ledger.read_bytes()) if ledger.is_file() else {}
    ours = [path for path in folder.glob("*") if path.name in earlier and earlier[path.name] == _digest(path)]
    refuse_to_replace(path for name in names if (path := folder / name) not in ours)
    for path in ours:
        path.unlink()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        write_json(ledger, {name: _digest(folder / name) for name in names if (folder / name).is_file()})


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
