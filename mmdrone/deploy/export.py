"""Writing a detector as ONNX, as OpenVINO, and in 8 bits."""

import io
import logging
import random
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import nn

from mmdrone.datasets.layouts import open_dataset
from mmdrone.deploy.end_to_end import EndToEndNetwork
from mmdrone.deploy.model import DenseNetwork
from mmdrone.errors import UserError
from mmdrone.inference.backends.openvino import OpenVinoBackend, import_without_telemetry, read_onnx
from mmdrone.io.files import atomic_write
from mmdrone.io.sources import find_files, is_video, read_frames
from mmdrone.models.utils.fast_paths import unsupported_part
from mmdrone.structures.meta import METADATA_KEY, ModelMeta
from mmdrone.structures.nms import NMSConfig
from mmdrone.structures.tiles import crop_image, tile_windows
from mmdrone.utils.fast_paths import DENSE_OUTPUT

OPSET = 17
CALIBRATION_IMAGES = 128
AXES = dict(images=("batch", "height", "width"), scores=("batch", "anchors"), boxes=("batch", "anchors"))
END_TO_END_AXES = dict(image=("height", "width"), boxes=("objects",), scores=("objects",), labels=("objects",))


def to_onnx(model: Any, meta: ModelMeta, nms: NMSConfig | None = None) -> bytes:
    """Export `DenseNetwork`, or with `nms` an `EndToEndNetwork`, with dynamic sizes and with `meta` as metadata."""
    if part := unsupported_part(model, DENSE_OUTPUT):
        raise UserError(f"only detectors with YOLO11's head can be exported, which rules out {part}; use MMDeploy")
    buffer, example = io.BytesIO(), torch.zeros(2, 96, 160, 3, dtype=torch.uint8)
    network: nn.Module = DenseNetwork(model)
    if nms:
        network, example = EndToEndNetwork(DenseNetwork(model), meta, nms), torch.zeros(45, 160, 3, dtype=torch.uint8)
    axes = {name: dict(enumerate(names)) for name, names in (END_TO_END_AXES if nms else AXES).items()}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about values that a trace fixes; `check_onnx` finds any that matter
        try:
            # The newer exporter is slower, and this runs on a detector's first use.
            torch.onnx.export(
                network,
                (example,),
                buffer,  # type: ignore[arg-type]
                input_names=list(axes)[:1],
                output_names=list(axes)[1:],
                dynamic_axes=axes,
                opset_version=OPSET,
                dynamo=False,
            )
        except RuntimeError as error:
            raise UserError(f"this model cannot be exported: {str(error).splitlines()[0][:200]}") from error
    graph = onnx.load_from_string(buffer.getvalue())
    onnx.helper.set_model_props(graph, {METADATA_KEY: meta.to_json(**dict(end_to_end=True) if nms else {})})
    return graph.SerializeToString()


def check_onnx(model: Any, meta: ModelMeta, content: bytes) -> None:
    """Compare with torch at another input size: a trace freezes whatever a block computes from sizes in Python."""
    images = torch.randint(256, (1, 224, 128, 3), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))
    try:
        pairs = zip(OpenVinoBackend(read_onnx(content), meta).forward(images.numpy()), DenseNetwork(model)(images))
        # MRFE's gate jumps, so a few values may differ.
        agrees = all(np.isclose(found, wanted, rtol=0.01, atol=1e-6).mean() > 0.99 for found, wanted in pairs)
    except RuntimeError:
        agrees = False
    if not agrees:
        raise UserError("this model's export does not give its results at another input size")


def calibration_images(data: str, meta: ModelMeta) -> list[np.ndarray]:
    """A seeded choice from a data set's training split or from any folder, tiled as prediction would."""
    try:
        files = [record.path for record in open_dataset(data).read("train").records]
    except UserError:
        files = [file for file in find_files(Path(data).expanduser()) if not is_video(file)]
    choose, images = random.Random(0), []
    for frame in read_frames(choose.sample(files, min(len(files), CALIBRATION_IMAGES)), print, meta.pixels):
        window = choose.choice([None, *tile_windows(frame.image.shape, meta.tile_for(frame.image.shape))])
        view = crop_image(frame.image, window)
        images.append(meta.letterbox(view.shape)(view)[None])
    if not images:
        raise UserError(f"{data} holds no readable image")
    return images


def quantize(content: bytes, images: Sequence[np.ndarray]) -> Any:
    """Run the convolutions in 8 bits, with the ranges that `images` give."""
    try:
        nncf = import_without_telemetry("nncf")
    except ModuleNotFoundError:
        raise UserError("--int8 needs NNCF: pip install nncf") from None
    nncf.set_log_level(logging.ERROR)
    # Unlike plain reading, this fuses each SiLU, which NNCF would otherwise quantize halfway through.
    graph = import_without_telemetry("openvino").convert_model(io.BytesIO(content))
    # What `DenseNetwork` does outside the model's modules is decoding, whose pixels need more than 256 levels.
    exact = nncf.Scope(patterns=["^/[^/]*$"], types=["MatMul"], validate=False)
    preset = nncf.QuantizationPreset.MIXED
    return nncf.quantize(graph, nncf.Dataset(images), preset=preset, subset_size=len(images), ignored_scope=exact)


def write_openvino(graph: Any, path: Path) -> None:
    """Write the .xml file at `path`, after its .bin file."""
    with tempfile.TemporaryDirectory() as scratch:
        saved = Path(scratch, "model.xml")
        try:
            import_without_telemetry("openvino").save_model(graph, saved, compress_to_fp16=False)
        except RuntimeError as error:
            raise UserError(f"cannot write the export to the temporary folder {scratch}; is its disk full?") from error
        atomic_write(path.with_suffix(".bin"), saved.with_suffix(".bin").read_bytes())
        try:
            atomic_write(path, saved.read_bytes())
        except OSError:
            path.with_suffix(".bin").unlink()  # or it would block the next try
            raise
