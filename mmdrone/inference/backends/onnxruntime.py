"""ONNX exports, run by ONNX Runtime on its best execution provider."""

import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from mmdrone.errors import UserError
from mmdrone.inference.backends.base import DenseBackend
from mmdrone.structures.meta import METADATA_KEY, ModelMeta
from mmdrone.utils.machine import available_cores

GPU_PROVIDERS = dict(cuda=["CUDAExecutionProvider"], tensorrt=["TensorrtExecutionProvider", "CUDAExecutionProvider"])


def _import_runtime() -> Any:
    if not find_spec("onnxruntime"):
        raise UserError("this needs ONNX Runtime: pip install onnxruntime, or onnxruntime-gpu for CUDA and TensorRT")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    runtime = import_module("onnxruntime")
    runtime.disable_telemetry_events()
    return runtime


def has_gpu_provider() -> bool:
    return bool(find_spec("onnxruntime")) and GPU_PROVIDERS["cuda"][0] in _import_runtime().get_available_providers()


class OnnxRuntimeBackend(DenseBackend):
    """Runs in float32.

    Args:
        model: An ONNX file, or its content.
        device: "cpu", or "cuda" or "tensorrt" with an optional number, as in "cuda:1".
    """

    def __init__(self, model: Path | bytes, device: str) -> None:
        runtime, (kind, _, number) = _import_runtime(), device.partition(":")
        if kind not in ("cpu", *GPU_PROVIDERS) or not (number or "0").isdecimal():
            raise UserError(f"ONNX Runtime takes the devices cpu, cuda and tensorrt, not {device}")
        wanted = GPU_PROVIDERS.get(kind, [])
        if wanted and wanted[0] not in runtime.get_available_providers():
            raise UserError(f"this ONNX Runtime cannot use {kind}; install onnxruntime-gpu in its place")
        options = runtime.SessionOptions()
        options.intra_op_num_threads = available_cores()
        providers = [*((name, dict(device_id=int(number or 0))) for name in wanted), "CPUExecutionProvider"]
        try:
            self.session = runtime.InferenceSession(
                model.read_bytes() if isinstance(model, Path) else model, options, providers
            )
        except Exception as error:  # it has a class of error for each cause
            raise UserError(f"{model!s:.200} is damaged, or is not an ONNX export ({type(error).__name__})") from error
        if wanted and self.session.get_providers()[0] != wanted[0]:  # it falls back with only a warning
            raise UserError(f"ONNX Runtime could not start {kind}; see its message above, or give --device cpu")
        meta = ModelMeta.from_json(self.session.get_modelmeta().custom_metadata_map.get(METADATA_KEY, ""), model)
        super().__init__(meta, f"{device} (ONNX Runtime, fp32)")

    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        scores, boxes = self.session.run(None, dict(images=inputs))
        return scores, boxes
