"""Exports, run on the CPU by OpenVINO."""

import os
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mmdrone.card import METADATA_KEY, Card
from mmdrone.errors import UserError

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


def read_export(path: Path) -> tuple[Any, Card]:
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
    return graph, Card.from_json(graph.get_rt_info(key).astype(str) if graph.has_rt_info(key) else "", path)


def read_onnx(content: bytes) -> Any:
    return core().read_model(content)


class OpenVinoBackend:
    """The first input shape, and any that recurs, gets a network of its own. The others share one."""

    device = torch.device("cpu")

    def __init__(self, graph: Any, exact: bool) -> None:
        self.graph = graph
        # Asked for bfloat16, it would emulate that on any CPU with AVX-512.
        self.low = not exact and torch.cpu._is_avx512_bf16_supported()
        quantised = any(step.get_type_name() == "FakeQuantize" for step in graph.get_ops())
        self.name = f"cpu (OpenVINO, {'int8' if quantised else 'bf16' if self.low else 'fp32'})"
        self.seen: Counter[tuple[int, ...]] = Counter()
        self.requests: dict[tuple[int, ...], Any] = {}

    def __call__(self, images: Tensor) -> tuple[Tensor, Tensor]:
        outputs = [self._request(image.shape[:2]).infer(image[None], share_inputs=True) for image in images.numpy()]
        scores, boxes = (torch.from_numpy(np.concatenate([output[port] for output in outputs])) for port in (0, 1))
        return scores, boxes

    def _request(self, shape: tuple[int, ...]) -> Any:
        self.seen[shape] += 1
        worth_it = not self.requests or (self.seen[shape] > FIXED_AFTER and len(self.requests) <= MAX_FIXED)
        key = shape if worth_it or shape in self.requests else (-1, -1)
        if key not in self.requests:
            graph = self.graph.clone()
            graph.reshape([1, *key, 3])
            precision = "bf16" if self.low else "f32"
            settings = dict(PERFORMANCE_HINT="LATENCY", INFERENCE_PRECISION_HINT=precision, ENABLE_CPU_PINNING=False)
            self.requests[key] = core().compile_model(graph, "CPU", settings).create_infer_request()
        return self.requests[key]
