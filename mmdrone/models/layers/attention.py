"""C2PSA, the self-attention block that ends YOLO11's backbone."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from mmdrone.models.layers.conv import Conv, depthwise

VALUE_WIDTH = 64


class Attention(nn.Module):
    """Attention over all positions, with keys half as wide as values and a depthwise position term."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.heads = max(channels // VALUE_WIDTH, 1)
        value = channels // self.heads
        self.widths = [value // 2, value // 2, value]
        self.qkv = Conv(channels, self.heads * sum(self.widths), act=False)
        self.proj = Conv(channels, channels, act=False)
        self.pe = depthwise(channels, act=False)

    def forward(self, x: Tensor) -> Tensor:
        batch, channels, height, width = x.shape
        by_head = self.qkv(x).permute(0, 2, 3, 1).reshape(batch, height * width, self.heads, -1).transpose(1, 2)
        query, key, value = by_head.contiguous().split(self.widths, dim=-1)

        def as_map(tokens: Tensor) -> Tensor:
            return tokens.transpose(1, 2).reshape(batch, height, width, channels).permute(0, 3, 1, 2)

        return self.proj(as_map(scaled_dot_product_attention(query, key, value)) + self.pe(as_map(value)))


class PSABlock(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.attn = Attention(channels)
        self.ffn = nn.Sequential(Conv(channels, 2 * channels), Conv(2 * channels, channels, act=False))

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.attn(x)
        return x + self.ffn(x)


@MODELS.register_module()
class C2PSA(nn.Module):
    """Pass half of the channels through `repeats` attention blocks and merge them with the other half."""

    def __init__(self, in_channels: int, repeats: int = 1) -> None:
        super().__init__()
        self.cv1 = Conv(in_channels, in_channels)
        self.cv2 = Conv(in_channels, in_channels)
        self.m = nn.Sequential(*(PSABlock(in_channels // 2) for _ in range(repeats)))

    def forward(self, x: Tensor) -> Tensor:
        bypass, attended = self.cv1(x).chunk(2, dim=1)
        return self.cv2(torch.cat([bypass, self.m(attended)], dim=1))
