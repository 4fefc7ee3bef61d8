"""Building the fastest back end from a weights file."""

import logging
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmdrone.deploy.export import check_onnx, to_onnx
from mmdrone.deploy.mmdet_backend import MMDetBackend
from mmdrone.deploy.model import load_model
from mmdrone.deploy.torch_backend import TorchBackend
from mmdrone.engine.device import choose_device
from mmdrone.errors import UserError
from mmdrone.inference.backends.base import Backend
from mmdrone.inference.backends.conversions import find_conversion, save_conversion
from mmdrone.inference.backends.loading import open_export
from mmdrone.models.utils.fast_paths import unsupported_part
from mmdrone.utils.fast_paths import DENSE_OUTPUT
from mmdrone.utils.shipped import foreign_parts


def load_weights(
    path: Path,
    size: int | None,
    device: str | None,
    precision: str,
    cfg_options: Mapping[str, Any],
    backend: str | None,
) -> Backend:
    """Use torch on a GPU. For a CPU or another `backend`, convert the weights, and keep the result in the cache."""
    chosen = None if backend in ("openvino", "onnxruntime") else choose_device(device)
    converts = chosen is None or (chosen.type == "cpu" and backend is None)
    if converts and (converted := find_conversion(path, size, cfg_options)):  # a driver without a GPU leads here
        return open_export(converted, size, device, precision, backend)
    model, meta = load_model(path, size, cfg_options)
    if chosen and (part := unsupported_part(model, DENSE_OUTPUT)):
        logging.getLogger("mmdrone").warning(f"Backend  mmdet's test_step, as {part} does not declare {DENSE_OUTPUT}")
        return MMDetBackend(model, meta, chosen)
    if converts:
        try:
            check_onnx(model, meta, content := to_onnx(model, meta))
            if not foreign_parts(model.modules()):  # the cache's key does not cover their source
                save_conversion(content, path, size, cfg_options)
            return open_export(content, size, device, precision, backend)
        except UserError as error:
            if backend:
                raise
            warnings.warn(f"running in torch, and so more slowly: {error}", stacklevel=4)
    assert chosen is not None
    return TorchBackend(model, meta, chosen, precision)
