"""Choosing the back end for a weights file or an export."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmdrone.errors import UserError
from mmdrone.inference.backends.base import Backend
from mmdrone.inference.backends.openvino import OpenVinoBackend, is_export, read_export
from mmdrone.structures.letterbox import check_image_size
from mmdrone.utils.shipped import SHIPPED_WEIGHTS, find_weights


def load_backend(
    weights: str | os.PathLike | Backend,
    size: int | None,
    device: str | None,
    precision: str,
    cfg_options: Mapping[str, Any],
) -> Backend:
    """The arguments are `Detector`'s."""
    if size is not None:
        check_image_size(size)
    if precision not in ("auto", "fp32"):
        raise UserError(f"precision must be auto or fp32, not {precision!r}")
    if isinstance(weights, Backend):
        if size or device or cfg_options or precision != "auto":
            raise UserError("a back end is already loaded; size, device, precision and cfg_options go with weights")
        return weights
    if not (path := find_weights(Path(weights))).exists():
        raise UserError(f"the weights file {path} does not exist; the shipped weights are {', '.join(SHIPPED_WEIGHTS)}")
    if not is_export(path):
        from mmdrone.deploy.loading import load_weights  # needs torch, which an export does not

        return load_weights(path, size, device, precision, cfg_options)
    if device and device.partition(":")[0] != "cpu":
        raise UserError(f"exports run on the CPU; for {device}, open the weights")
    if cfg_options:
        raise UserError(f"{next(iter(cfg_options))} cannot be changed in an export; open the weights")
    graph, meta = read_export(path)
    return OpenVinoBackend(graph, meta._replace(image_size=size or meta.image_size), precision)
