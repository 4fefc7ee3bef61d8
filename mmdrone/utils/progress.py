"""Progress bars."""

import io
import sys

from tqdm import tqdm


class _WholeLines(io.TextIOBase):
    """Where there is no terminal to redraw a bar in, each update becomes a line."""

    def write(self, text: str) -> int:
        if text.strip():
            print(text.strip(), file=sys.stderr)
        return len(text)


def progress_bar(total: int | None, unit: str, initial: int = 0, shown: bool = True) -> tqdm:
    logged = dict(file=_WholeLines(), mininterval=30, maxinterval=60, delay=30, ascii=True)
    settings = dict(mininterval=0.5, dynamic_ncols=True) if sys.stderr.isatty() else logged
    return tqdm(total=total, initial=initial, unit=unit, leave=False, disable=not shown, **settings)
