"""Files in the user's cache that are checked before use, and of which only the latest are kept."""

import hashlib
from contextlib import suppress
from pathlib import Path

from mmdrone.io.files import atomic_write

KEPT_FILES = 20  # in each folder


def read_cached(path: Path) -> bytes | None:
    """The file's content, unless it is missing or damaged."""
    with suppress(OSError):
        if path.with_suffix(".sha256").read_bytes() == hashlib.sha256(content := path.read_bytes()).digest():
            return content
    return None


def write_cached(path: Path, content: bytes) -> None:
    with suppress(OSError):  # a read-only home costs only time
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        atomic_write(path, content)
        atomic_write(path.with_suffix(".sha256"), hashlib.sha256(content).digest())
        for old in sorted(path.parent.glob(f"*{path.suffix}"), key=lambda file: -file.stat().st_mtime)[KEPT_FILES:]:
            old.unlink()
            old.with_suffix(".sha256").unlink(missing_ok=True)
