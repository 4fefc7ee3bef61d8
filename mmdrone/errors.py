"""Mistakes that the user can put right, reported as one message."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec


class UserError(Exception):
    """A wrong path, file or setting. The message names the cause."""


class UserExit(SystemExit, UserError):
    """A user error that can be caught as usual but, left uncaught, ends the program without a traceback.

    mim runs mmyolo's scripts, which catch nothing.
    """


@contextmanager
def without_traceback() -> Iterator[None]:
    try:
        yield
    except UserExit:
        raise
    except (UserError, OSError) as error:
        raise UserExit(f"error: {error}") from error


@contextmanager
def building(part: str) -> Iterator[None]:
    """Building from a config fails in these ways on a misspelt name or a bad value."""
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise UserError(f"cannot build {part}: {error}") from error


def refuse_unknown_keys(place: str, settings: Iterable[str], known: Iterable[str]) -> None:
    if unknown := sorted(set(settings) - set(known)):
        raise UserError(f"{place}.{unknown[0]} has no effect here; its settings are {', '.join(sorted(known))}")


def escape_unencodable_output() -> None:
    """Escape the class and file names that the console's encoding lacks, so that they cannot end a run."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def require_training_install(action: str) -> None:
    """The small install has neither torch nor OpenMMLab."""
    if not (find_spec("torch") and find_spec("mmyolo")):
        raise UserError(f"{action} needs the full install; in the clone: pip uninstall mmdrone-lite; pip install .")


def require_extra(action: str, extra: str) -> None:
    """The small install has the libraries of `map` and `track` only on request."""
    if not find_spec(dict(map="rasterio", track="trackers")[extra]):
        raise UserError(f'{action} needs more libraries; in the clone: pip install "./lite[{extra}]"')


def require_opencv() -> None:
    """Name the cure if OpenCV's GUI build, which mmengine asks for, cannot load on this machine."""
    try:
        import_module("cv2")
    except ImportError as error:
        if "cannot open shared object file" not in str(error):
            raise
        from importlib import metadata  # slow to import

        raise UserError(
            f"OpenCV cannot load ({error}). On a server without a display, switch to its headless build:\n"
            f"  pip install --force-reinstall --no-deps opencv-python-headless=={metadata.version('opencv-python')}"
        ) from error
