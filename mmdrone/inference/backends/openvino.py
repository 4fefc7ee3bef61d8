"""Exports, run on the CPU by OpenVINO."""

import os
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from mmdrone.errors import UserError
from mmdrone.inference.backends.base import DenseBackend
from mmdrone.structures.meta import METADATA_KEY, ModelMeta
from mmdrone.utils.machine import cpu_has_bf16

# A network that is compiled for one shape is faster. About this many images of a shape repay compiling it.
FIXED_AFTER = 100
MAX_FIXED = 6


def import_without_telemetry(name: str) -> Any:
    """OpenVINO and NNCF report their use to their makers unless told not to."""
    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
    return import_module(name)


@cache
def core() -> Any:
    return import_without_telemetry("openvino").Core()


def is_export(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in (".onnx", ".xml")


def read_export(path: Path) -> tuple[Any, ModelMeta]:
    """Open an ONNX file, an OpenVINO .xml file, or a folder that holds one."""
    if path.is_dir():
        if len(found := list(path.glob("*.xml"))) != 1:
            raise UserError(f"{path} is a folder, and not an OpenVINO export; name a weights file")
        path = found[0]
    try:
        graph = core().read_model(path) if path.suffix.lower() == ".xml" else read_onnx(path.read_bytes())
    except RuntimeError as error:
        raise UserError(f"{path} is damaged, or is not an export (an .xml file needs its .bin file)") from error
    key = ["framework", METADATA_KEY]
    return graph, ModelMeta.from_json(graph.get_rt_info(key).astype(str) if graph.has_rt_info(key) else "", path)


def read_onnx(content: bytes) -> Any:
    return core().read_model(content)


class OpenVinoBackend(DenseBackend):
    """Compiles a static network for the first input shape and for any that recurs, and a dynamic one for the rest."""

    def __init__(self, graph: Any, meta: ModelMeta, precision: str) -> None:
        self.graph = graph
        # Asked for bfloat16, it would emulate that on any CPU with AVX-512.
        self.bf16 = precision == "auto" and cpu_has_bf16()
        quantized = any(step.get_type_name() == "FakeQuantize" for step in graph.get_ops())
        super().__init__(meta, f"cpu (OpenVINO, {'int8' if quantized else 'bf16' if self.bf16 else 'fp32'})")
        self.seen: Counter[tuple[int, ...]] = Counter()
        self.requests: dict[tuple[int, ...], Any] = {}

    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        outputs = [self._request(image.shape[:2]).infer(image[None], share_inputs=True) for image in inputs]
        scores, boxes = (np.concatenate([output[port] for output in outputs]) for port in (0, 1))
        return scores, boxes

    def _request(self, shape: tuple[int, ...]) -> Any:
        self.seen[shape] += 1
        worth_it = not self.requests or (self.seen[shape] > FIXED_AFTER and len(self.requests) <= MAX_FIXED)
        key = shape if worth_it or shape in self.requests else (-1, -1)
        if key not in self.requests:
            graph = self.graph.clone()
            graph.reshape([1, *key, 3])
            precision = "bf16" if self.bf16 else "f32"
            settings = dict(PERFORMANCE_HINT="LATENCY", INFERENCE_PRECISION_HINT=precision, ENABLE_CPU_PINNING=False)
            self.requests[key] = core().compile_model(graph, "CPU", settings).create_infer_request()
        return self.requests[key]
