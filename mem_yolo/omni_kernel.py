"""The omni-kernel module (Cui, Ren and Knoll, AAAI 2024), with local, large and global branches."""

import math
from typing import Any

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import conv2d, gelu, pad


class LargeKernel(nn.Module):
    """The sum of 1 x k, k x 1, k x k and 1 x 1 depthwise convolutions, computed with their summed kernel."""

    def __init__(self, channels: int, size: int) -> None:
        super().__init__()
        self.channels, self.size = channels, size
        shapes = (1, size), (size, 1), (size, size), (1, 1)
        self.parts: Any = nn.ModuleList(nn.Conv2d(channels, channels, shape, groups=channels) for shape in shapes)
        # For each output value; `get_complexity` counts the four convolutions, as the paper does.
        self.spared_multiply_adds = 2 * size + 1

    def summed_kernel(self) -> Tensor:
        padded = []
        for part in self.parts:
            rows, columns = ((self.size - side) // 2 for side in part.kernel_size)
            padded.append(pad(part.weight, (columns, columns, rows, rows)))
        # The exporter cannot work this shape out.
        return torch.stack(padded).sum(0).view(self.channels, 1, self.size, self.size)

    def forward(self, x: Tensor) -> Tensor:
        reach = self.size // 2
        kernel, bias = self.summed_kernel(), torch.stack([part.bias for part in self.parts]).sum(0)
        if not self.training:
            return conv2d(x, kernel, bias, padding=reach, groups=self.channels)
        # The gradients of so large a depthwise kernel are slow; a product of spectra is exact too.
        height, width = x.shape[2:]
        shape = [next_fast_len(max(side + reach, self.size)) for side in (height, width)]
        spectrum = torch.fft.rfft2(_planar(x), shape) * torch.fft.rfft2(kernel[:, 0].flip(1, 2).float(), shape)
        convolved = torch.fft.irfft2(spectrum, shape)[..., reach : reach + height, reach : reach + width]
        return (convolved + bias[:, None, None]).to(x.dtype, memory_format=torch.channels_last)


class FrequencyGate(nn.Module):
    """Weigh the spectrum of one projection by another, and mix the result with the input by learned scales."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.gate = nn.Conv2d(channels, channels, 1)
        self.signal = nn.Conv2d(channels, channels, 1)
        self.alpha = nn.Parameter(torch.zeros(channels, 1, 1))
        self.beta = nn.Parameter(torch.ones(channels, 1, 1))

    def forward(self, x: Tensor) -> Tensor:
        gate, signal = _planar(self.gate(x)), _planar(self.signal(x))
        if torch.jit.is_tracing():
            gated = _gate_by_matrices(gate, signal)
        else:
            gated = torch.fft.ifft2(gate * torch.fft.fft2(signal)).abs()
        return (self.alpha * gated).to(x.dtype, memory_format=torch.channels_last) + self.beta.to(x.dtype) * x


@MODELS.register_module()
class OmniKernel(nn.Module):
    """`kernel` is the large kernel's side; `fft` says whether the global branch ends in the frequency gate."""

    def __init__(self, in_channels: int, kernel: int = 31, fft: bool = True) -> None:
        super().__init__()
        self.enter = nn.Conv2d(in_channels, in_channels, 1)
        self.large = LargeKernel(in_channels, kernel)
        self.frequency_attention = nn.Conv2d(in_channels, in_channels, 1)
        self.channel_attention = nn.Conv2d(in_channels, in_channels, 1)
        self.frequency_gate = FrequencyGate(in_channels) if fft else nn.Identity()
        self.leave = nn.Conv2d(in_channels, in_channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        entered = gelu(self.enter(x))
        # Scaling a channel's whole spectrum by one number scales the channel, so this attention needs no FFT.
        attended = (self.frequency_attention(entered.mean((2, 3), keepdim=True)) * entered).abs()
        attended = attended * self.channel_attention(attended.mean((2, 3), keepdim=True))
        return self.leave((x + self.large(entered) + self.frequency_gate(attended)).relu())


def _planar(x: Tensor) -> Tensor:
    """FFTs want each channel contiguous. Half precision would overflow, and on CUDA takes only powers of two."""
    return x.to(torch.float32, memory_format=torch.contiguous_format)


def _gate_by_matrices(gate: Tensor, signal: Tensor) -> Tensor:
    """The gated spectrum's inverse in real matrix products, as TensorRT has no FFT."""
    (cos_y, sin_y), (cos_x, sin_x) = map(_waves, signal.shape[2:])
    even, odd = signal @ cos_x, signal @ sin_x
    real, imaginary = gate * (cos_y @ even - sin_y @ odd), -gate * (sin_y @ even + cos_y @ odd)
    real, imaginary = real @ cos_x - imaginary @ sin_x, real @ sin_x + imaginary @ cos_x
    real, imaginary = cos_y @ real - sin_y @ imaginary, sin_y @ real + cos_y @ imaginary
    # Dividing first keeps the squares in range.
    cells = signal.shape[2] * signal.shape[3]
    return ((real / cells).square() + (imaginary / cells).square()).sqrt()


def _waves(length: int) -> tuple[Tensor, Tensor]:
    steps = torch.arange(length)
    angles = (steps[:, None] * steps % length).float() / length * math.tau
    return angles.cos(), angles.sin()


def next_fast_len(length: int) -> int:
    """The least product of 2, 3 and 5 from `length` on. SciPy's would split a compiled network into many graphs."""
    rest = length
    for factor in (2, 3, 5):
        while rest % factor == 0:
            rest //= factor
    return length if rest == 1 else next_fast_len(length + 1)
