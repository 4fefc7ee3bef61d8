"""The configs, weights and parts that are installed with the package."""

from collections.abc import Iterable
from pathlib import Path

from mmdrone.errors import UserError

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package, a checkout beside it.
CONFIG_FOLDER = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"
WEIGHTS_FOLDER = _PACKAGE / "weights"
SHIPPED_WEIGHTS = ("drone_yolo", "msg_yolo", "mem_yolo")
MODEL_PACKAGES = ("mmdrone.register", "msg_yolo", "mem_yolo")
KNOWN_PACKAGES = ("torch.", "mmengine.", "mmcv.", "mmdet.", "mmyolo.", "mmdrone.", "msg_yolo.", "mem_yolo.")


def foreign_parts(parts: Iterable[object]) -> list[object]:
    """The parts whose code is neither ours nor torch's or OpenMMLab's."""
    return [part for part in parts if not type(part).__module__.startswith(KNOWN_PACKAGES)]


def shipped_configs() -> dict[str, Path]:
    paths = sorted(CONFIG_FOLDER.rglob("*.py"))
    return {path.stem: path for path in paths if "_base_" not in path.relative_to(CONFIG_FOLDER).parts}


def find_weights(name: str | Path) -> Path:
    """Take a path, or the name of shipped weights. A file or an OpenVINO export of that name comes first."""
    path = Path(name).expanduser()
    if str(name) in SHIPPED_WEIGHTS and not path.is_file() and not any(path.glob("*.xml")):
        return WEIGHTS_FOLDER / f"{name}.safetensors"
    return path


def find_config(name: str | Path) -> Path:
    """Take a path, or the name of a shipped config."""
    if Path(name).is_file():
        return Path(name)
    shipped = shipped_configs()
    if str(name) not in shipped:
        raise UserError(f"{name} is neither a file nor a shipped config ({', '.join(shipped)})")
    return shipped[str(name)]
