"""The floating-point types of mixed precision."""

import torch

from mmdrone.utils.machine import cpu_has_bf16

PRECISIONS = dict(fp32=torch.float32, bf16=torch.bfloat16, fp16=torch.float16)


def fastest_precision(device: torch.device) -> str:
    """Return fp16 or bf16 if the device has hardware for it, and else fp32, which is then much faster."""
    if device.type == "cuda":
        # GTX 16 cards have the capability but no tensor cores. Whether fp16 is right is checked on real input.
        tensor_cores = torch.cuda.get_device_capability(device) >= (7, 0)
        return "fp16" if tensor_cores and "GTX" not in torch.cuda.get_device_name(device) else "fp32"
    return "bf16" if device.type == "cpu" and cpu_has_bf16() else "fp32"
