"""Weights files. Opening one never runs code from it."""

import io
import json
import pickle
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from mmengine.runner import CheckpointLoader
from torch import Tensor, nn

from mmdrone.engine.model_cfg import serialize_model_cfg
from mmdrone.engine.settings import unmark
from mmdrone.errors import UserError
from mmdrone.io.files import atomic_write
from mmdrone.structures.meta import METADATA_KEY
from mmdrone.utils.shipped import SHIPPED_WEIGHTS, find_weights

FORMAT_VERSION = 1
META_TYPES: dict[str, Any] = dict(
    dataset_meta=dict,
    image_size=int,
    test_margin=int,
    shrink=int | float,
    object_size=int | float,
    stretch=list | tuple,
    terms=str,
)


def build_meta(model_cfg: Mapping, classes: Sequence[str], image_size: int | None) -> dict[str, Any]:
    """All that is needed to use the weights without a config. Class names stand where mmdet looks for them."""
    return dict(
        format_version=FORMAT_VERSION,
        model=serialize_model_cfg(model_cfg),
        dataset_meta=dict(classes=list(classes)),
        image_size=unmark(image_size),
    )


def get_classes(checkpoint: Mapping) -> tuple[str, ...]:
    return tuple(checkpoint["meta"].get("dataset_meta", {}).get("classes", ()))


def write_weights(path: Path, state: Mapping[str, Tensor], meta: Mapping) -> None:
    tensors = {name: tensor.cpu().contiguous() for name, tensor in state.items()}
    atomic_write(
        path, safetensors.torch.save(tensors, {METADATA_KEY: json.dumps(dict(meta, crc32=_checksum(tensors)))})
    )


def _checksum(state: Mapping[str, Tensor]) -> int:
    checksum = 0
    for name in sorted(state):
        checksum = zlib.crc32(state[name].reshape(-1).view(torch.uint8).numpy().data, checksum)
    return checksum


def write_checkpoint(path: Path, checkpoint: Mapping) -> None:
    buffer = io.BytesIO()
    torch.save(checkpoint, buffer)
    atomic_write(path, buffer.getvalue())  # a view of the buffer, left in a traceback, crashes Python 3.12.1


def read_checkpoint(path: str | Path) -> dict[str, Any]:
    """Open a safetensors or torch file, or shipped weights by name. The result has `state_dict` and `meta`."""
    if not (path := find_weights(path)).is_file():
        raise UserError(f"the weights file {path} does not exist")
    try:
        if path.suffix.lower() == ".safetensors":
            with safetensors.safe_open(path, "pt") as file:
                meta = json.loads((file.metadata() or {}).get(METADATA_KEY, "{}"))
            content = dict(state_dict=safetensors.torch.load_file(path), meta=meta)
            if meta.pop("crc32", None) not in (None, _checksum(content["state_dict"])):
                raise ValueError
        else:
            if zipfile.is_zipfile(path):  # torch writes checksums, but does not read them
                with zipfile.ZipFile(path) as archive:
                    if archive.testzip():
                        raise ValueError
            content = torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        raise UserError(
            f"{path} is not a file of tensors and plain values, and anything else could run code when opened. "
            "For Ultralytics weights, see `mmdrone convert --help`"
        ) from error
    except Exception as error:  # each decoder fails in its own way on a damaged file
        raise UserError(f"{path} is damaged, or is not a weights file ({type(error).__name__})") from error

    checkpoint = content if isinstance(content, dict) and "state_dict" in content else dict(state_dict=content)
    state, meta = checkpoint["state_dict"], checkpoint.setdefault("meta", {})
    if not (isinstance(state, dict) and isinstance(meta, dict) and all(map(torch.is_tensor, state.values()))):
        raise UserError(f"{path} holds no state dict")
    if meta.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise UserError(f"{path} has format version {meta['format_version']}; upgrade mmdrone to open it")
    _check_content(state, meta, path)
    meta.pop("config", None)  # mmengine would execute this text on resuming
    return checkpoint


def _check_content(state: Mapping[str, Tensor], meta: Mapping, path: Path) -> None:
    for key, kind in META_TYPES.items():
        if not isinstance(meta.get(key), kind | None):
            raise UserError(f"{path} is damaged: its {key} is {meta[key]!r:.60}")
    classes = (meta.get("dataset_meta") or {}).get("classes", ())
    if not (isinstance(classes, list | tuple) and all(isinstance(name, str) for name in classes)):
        raise UserError(f"{path} is damaged: its classes are {classes!r:.60}")
    if name := next((name for name, tensor in state.items() if not tensor.isfinite().all()), None):
        raise UserError(f"{path} is damaged: {name} holds values that are not finite")


@CheckpointLoader.register_scheme([r"(?i).*\.safetensors$", *(f"{name}$" for name in SHIPPED_WEIGHTS)])
def load_from_safetensors(filename: str, map_location: Any = None) -> dict[str, Any]:
    """Let OpenMMLab's own loaders, such as `init_detector`, find the class names."""
    return read_checkpoint(filename)


def find_mismatches(model: nn.Module, state: Mapping[str, Tensor]) -> dict[str, str]:
    """Say what is wrong with each tensor that the model and `state` do not share."""
    own = model.state_dict()
    faults = {}
    for name, tensor in own.items():
        if name not in state:
            faults[name] = "is missing"
        elif state[name].shape != tensor.shape:
            faults[name] = f"has shape {tuple(state[name].shape)}, not {tuple(tensor.shape)}"
    return faults | {name: "is not in the model" for name in state if name not in own}


def load_exactly(model: nn.Module, state: Mapping[str, Tensor], origin: object) -> None:
    advice = ". If an earlier release made it, use the copy of the config that its run's folder holds"
    refuse_mismatches(find_mismatches(model, state), origin, advice)
    model.load_state_dict(state)


def refuse_mismatches(faults: Mapping[str, str], origin: object, advice: str = "") -> None:
    if "model.0.conv.weight" in faults:
        raise UserError(f"{origin} is in Ultralytics' layout; run `mmdrone convert` on it first")
    if faults:
        name, fault = next(iter(faults.items()))
        raise UserError(
            f"{origin} does not fit this model in {len(faults)} tensors; the first, {name}, {fault}{advice}"
        )
