"""Choosing the back end for a weights file or an export."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mmdrone.errors import UserError, require_training_install
from mmdrone.inference.backends.base import Backend
from mmdrone.inference.backends.conversions import find_conversion
from mmdrone.inference.backends.onnxruntime import OnnxRuntimeBackend, has_gpu_provider
from mmdrone.inference.backends.openvino import OpenVinoBackend, is_export, read_export
from mmdrone.structures.letterbox import check_image_size
from mmdrone.utils.machine import has_cuda_driver
from mmdrone.utils.shipped import SHIPPED_WEIGHTS, find_weights

BACKENDS = "openvino", "onnxruntime", "torch"


def load_backend(
    weights: str | os.PathLike | Backend,
    size: int | None,
    device: str | None,
    precision: str,
    cfg_options: Mapping[str, Any],
    backend: str | None = None,
) -> Backend:
    """The arguments are `Detector`'s."""
    if size is not None:
        check_image_size(size)
    if precision not in ("auto", "fp32"):
        raise UserError(f"precision must be auto or fp32, not {precision!r}")
    if backend not in (None, *BACKENDS):
        raise UserError(f"backend must be one of {', '.join(BACKENDS)}, not {backend!r}")
    if isinstance(weights, Backend):
        if size or backend or device or cfg_options or precision != "auto":
            raise UserError("a back end is already loaded; size, device, precision and cfg_options go with weights")
        return weights
    if not (path := find_weights(Path(weights))).exists():
        raise UserError(f"the weights file {path} does not exist; the shipped weights are {', '.join(SHIPPED_WEIGHTS)}")
    if is_export(path):
        if cfg_options or backend == "torch":
            raise UserError(
                f"{next(iter(cfg_options), 'the back end')} cannot be changed in an export; open the weights"
            )
        return open_export(path, size, device, precision, backend)
    has_torch = find_spec("torch") is not None
    on_cpu = device.partition(":")[0] == "cpu" if device else not (has_torch and has_cuda_driver())
    wants_export = backend != "torch" and (on_cpu or backend or not has_torch)
    if wants_export and (converted := find_conversion(path, size, cfg_options)):
        return open_export(converted, size, device, precision, backend)
    require_training_install(f"opening {path.name}, which is not an export,")
    from mmdrone.deploy.loading import load_weights

    return load_weights(path, size, device, precision, cfg_options, backend)


def open_export(
    export: Path | bytes, size: int | None, device: str | None, precision: str, backend: str | None
) -> Backend:
    """Use ONNX Runtime for a GPU or where OpenVINO is missing, and otherwise OpenVINO."""
    is_onnx = isinstance(export, bytes) or export.suffix.lower() == ".onnx"
    if not device:
        device = "cuda" if is_onnx and backend != "openvino" and has_cuda_driver() and has_gpu_provider() else "cpu"
    on_cpu = device.partition(":")[0] == "cpu"
    opened: Backend
    if (backend or ("openvino" if on_cpu and find_spec("openvino") else "onnxruntime")) == "onnxruntime":
        if not is_onnx:
            raise UserError(
                f"{export!s} is an OpenVINO export, which runs only with OpenVINO on the CPU; export to ONNX"
            )
        opened = OnnxRuntimeBackend(export, device)
    elif on_cpu:
        opened = OpenVinoBackend(*read_export(export), precision)
    else:
        raise UserError(f"OpenVINO runs on the CPU here; for {device}, use ONNX Runtime or open the weights")
    opened.meta = opened.meta.at_size(size or opened.meta.image_size)
    return opened
