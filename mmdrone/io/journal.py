"""The record of which inputs a long job has finished, from which it can resume."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from mmdrone.errors import UserError
from mmdrone.io.files import atomic_write

JOURNAL = ".progress.jsonl"


class Journal:
    """A hidden file in the output folder: the job's settings, and then a line for each finished input.

    Attributes:
        done: For each finished input's name, what was noted with it, in order.
    """

    def __init__(self, folder: Path, settings: Mapping[str, Any], resume: bool) -> None:
        self.path, self.settings = folder / JOURNAL, json.loads(json.dumps(settings, default=str))
        self.done: dict[str, Any] = {}
        self.wants_resume = resume
        self.resumes = resume and self.path.is_file()
        if self.resumes:
            lines = []
            with suppress(ValueError):  # a kill may have cut the last
                for line in self.path.read_bytes().splitlines():
                    lines.append(json.loads(line))
            if changed := [key for key, value in self.settings.items() if not lines or lines[0].get(key) != value]:
                raise UserError(
                    f"{folder} was begun with another value of {changed[0]}; repeat that, or choose another --out"
                )
            self.done = dict(lines[1:])

    def __enter__(self) -> "Journal":
        lines = [self.settings, *self.done.items()]
        atomic_write(self.path, "".join(f"{json.dumps(line)}\n" for line in lines).encode(), durable=False)
        self.file = self.path.open("ab", buffering=0)
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()

    def finish(self, name: str, note: Any) -> None:
        self.file.write(f"{json.dumps([name, note])}\n".encode())
