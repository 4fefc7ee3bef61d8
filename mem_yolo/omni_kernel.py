"""The omni-kernel module (Cui, Ren and Knoll, AAAI 2024), with local, large and global branches."""

import torch
from mmyolo.registry import MODELS
from scipy.fft import next_fast_len
from torch import Tensor, nn
from torch.nn.functional import conv2d, gelu, pad


class LargeKernel(nn.Module):
    """The sum of 1 x k, k x 1, k x k and 1 x 1 depthwise convolutions, computed with their summed kernel."""

    def __init__(self, channels: int, size: int) -> None:
        super().__init__()
        self.size = size
        shapes = (1, size), (size, 1), (size, size), (1, 1)
        self.parts = nn.ModuleList(nn.Conv2d(channels, channels, shape, groups=channels) for shape in shapes)
        # For each output value; `measure_cost` counts the four convolutions, as the paper does.
        self.spared_multiply_adds = 2 * size + 1

    def forward(self, x: Tensor) -> Tensor:
        reach = self.size // 2
        weights, biases = zip(*((part.weight, part.bias) for part in self.parts))
        margins = ([reach * (side == 1) for side in (w.shape[3],) * 2 + (w.shape[2],) * 2] for w in weights)
        kernel = torch.stack([pad(weight, margin) for weight, margin in zip(weights, margins)]).sum(0)
        bias = torch.stack(biases).sum(0)
        if not self.training:
            return conv2d(x, kernel, bias, padding=reach, groups=len(kernel))
        # The gradients of so large a depthwise kernel are slow; a product of spectra is exact too.
        height, width = x.shape[2:]
        shape = [next_fast_len(max(side + reach, self.size), real=True) for side in (height, width)]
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
        gated = torch.fft.ifft2(_planar(self.gate(x)) * torch.fft.fft2(_planar(self.signal(x)))).abs()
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
