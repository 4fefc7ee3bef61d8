"""Exports, run on the CPU by OpenVINO."""

import hashlib
import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import numpy as np

from mmdrone.errors import UserError
from mmdrone.inference.backends.base import DenseBackend
from mmdrone.inference.backends.cache import read_cached, write_cached
from mmdrone.structures.detections import Detections
from mmdrone.structures.meta import METADATA_KEY, ModelMeta
from mmdrone.structures.nms import NMSConfig, multiclass_nms
from mmdrone.utils.machine import available_cores, cache_folder, cpu_flags, cpu_has_bf16

# A network that is compiled for one shape is faster. About this many images of a shape repay compiling it.
FIXED_AFTER = 100
MAX_FIXED = 8
# From this many images on, several run at once, each on its own cores. That is faster than all cores on each in turn.
PARALLEL_FROM, MAX_STREAMS = 4, 4


def import_without_telemetry(name: str) -> Any:
    """OpenVINO and NNCF report their use to their makers unless told not to."""
    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
    return import_module(name)


@cache
def core() -> Any:
    return import_without_telemetry("openvino").Core()


def is_export(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in (".onnx", ".xml")


def read_export(path: Path | bytes) -> tuple[Any, ModelMeta, str]:
    """Open an ONNX file or its content, an OpenVINO .xml file, or a folder that holds one. Give its hash too."""
    if isinstance(path, Path) and path.is_dir():
        if len(found := list(path.glob("*.xml"))) != 1:
            raise UserError(f"{path} is a folder, and not an OpenVINO export; name a weights file")
        path = found[0]
    try:
        content = path.read_bytes() if isinstance(path, Path) else path
        digest = hashlib.sha256(content)
        if isinstance(path, Path) and path.suffix.lower() == ".xml":
            graph = core().read_model(path)
            digest.update(path.with_suffix(".bin").read_bytes())
        else:
            graph = core().read_model(content)
    except (RuntimeError, FileNotFoundError) as error:
        raise UserError(f"{path!s:.200} is damaged, or is not an export (an .xml file needs its .bin file)") from error
    key = ["framework", METADATA_KEY]
    meta = ModelMeta.from_json(graph.get_rt_info(key).astype(str) if graph.has_rt_info(key) else "", path)
    return graph, meta, digest.hexdigest()


def read_onnx(content: bytes) -> Any:
    return core().read_model(content)


def unshare_constants(graph: Any) -> None:
    """Give each operation its own weights. OpenVINO fuses no activation into a convolution that shares them."""
    constant = import_without_telemetry("openvino.op").Constant
    for node in graph.get_ops():
        if node.get_type_name() == "Constant" and len(users := node.output(0).get_target_inputs()) > 1:
            for user in list(users)[1:]:
                user.replace_source_output(constant(node.get_tensor_view(), shared_memory=False).output(0))


class OpenVinoBackend(DenseBackend):
    """Compiles a static network for the first input shape and for any that recurs, and a dynamic one for the rest.

    Args:
        digest: The graph's hash, under which compiled networks are cached; without one they are not.
    """

    def __init__(self, graph: Any, meta: ModelMeta, digest: str = "", precision: str = "fp32") -> None:
        unshare_constants(graph)
        self.graph, self.digest = graph, digest
        # Asked for bfloat16, it would emulate that on any CPU with AVX-512.
        self.bf16 = precision == "auto" and cpu_has_bf16()
        quantized = any(step.get_type_name() == "FakeQuantize" for step in graph.get_ops())
        super().__init__(meta, f"cpu (OpenVINO, {'int8' if quantized else 'bf16' if self.bf16 else 'fp32'})")
        self.seen: Counter[tuple] = Counter()
        self.requests: dict[tuple, list] = {}
        self.pool = ThreadPoolExecutor(available_cores())

    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        (request,) = self._requests(inputs.shape[1:3], len(inputs), parallel=False)
        outputs = [request.infer(image[None], share_inputs=True) for image in inputs]
        scores, boxes = (np.concatenate([output[port] for output in outputs]) for port in (0, 1))
        return scores, boxes

    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        letterbox = self.meta.letterbox(images[0].shape)
        is_compiled = (letterbox.input_shape, True) in self.requests
        parallel = available_cores() > 1 and len(images) >= (2 if is_compiled else PARALLEL_FROM)
        idle: SimpleQueue = SimpleQueue()
        for request in self._requests(letterbox.input_shape, len(images), parallel):
            idle.put(request)

        def detect_one(image: np.ndarray) -> Detections:
            inputs, request = letterbox(image)[None], idle.get()
            try:  # the outputs are the request's own memory, and are not copied
                outputs = request.infer(inputs, share_inputs=True, share_outputs=True)
                return letterbox.restore(multiclass_nms(outputs[0][0], outputs[1][0], nms))
            finally:
                idle.put(request)

        return list((self.pool.map if parallel else map)(detect_one, images))  # type: ignore[operator]

    def _requests(self, shape: tuple[int, ...], count: int, parallel: bool) -> list:
        self.seen[shape, parallel] += count
        is_first = not any(own == parallel for _, own in self.requests)
        worth_it = is_first or (self.seen[shape, parallel] > FIXED_AFTER and len(self.requests) <= MAX_FIXED)
        key = (shape if worth_it or (shape, parallel) in self.requests else (-1, -1), parallel)
        if key not in self.requests:
            streams = min(available_cores(), MAX_STREAMS) if parallel else 1
            settings = (
                dict(PERFORMANCE_HINT="THROUGHPUT", NUM_STREAMS=str(streams))
                if parallel
                else dict(PERFORMANCE_HINT="LATENCY")
            )
            network = self._compile(
                key[0],
                dict(settings, ENABLE_CPU_PINNING=False, INFERENCE_PRECISION_HINT="bf16" if self.bf16 else "f32"),
            )
            self.requests[key] = [network.create_infer_request() for _ in range(streams)]
        return self.requests[key]

    def _compile(self, shape: tuple[int, ...], settings: dict[str, Any]) -> Any:
        """OpenVINO's own cache would still need the reshaped graph, and does not check its files."""
        machine = core().get_property("CPU", "FULL_DEVICE_NAME"), cpu_flags(), available_cores()
        key = repr((self.digest, shape, settings, machine, core().get_versions("CPU")["CPU"].build_number))
        path = cache_folder("openvino") / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.blob"
        if self.digest and (blob := read_cached(path)):
            with suppress(RuntimeError):
                return core().import_model(blob, "CPU", settings)
        graph = self.graph.clone()
        graph.reshape([1, *shape, 3])
        network = core().compile_model(graph, "CPU", settings)
        if self.digest:
            with suppress(RuntimeError):  # not every operation can be stored
                write_cached(path, network.export_model().getvalue())
        return network
