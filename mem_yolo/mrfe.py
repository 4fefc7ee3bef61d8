"""MRFE and MEM-YOLO11's head. SRU and CRU are the two units of SCConv (Li, Wen and He, CVPR 2023)."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import max_pool2d

from mmdrone.errors import UserError
from mmdrone.models import YOLO11HeadModule
from mmdrone.models.layers.conv import batch_norm

CHANNEL_STEP = 8


@MODELS.register_module()
class SRU(nn.Module):
    """Gate each value by its normalized size, and move the gated-out share to the other half of the channels."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        self.norm = nn.GroupNorm(4, in_channels)

    def forward(self, x: Tensor) -> Tensor:
        # In float32, as the sigmoid stays within about 0.01 of a half.
        z = self.norm(x.float()) * (self.norm.weight / self.norm.weight.sum())[:, None, None]
        strong = z > 0
        weak = (z.sigmoid() * x).to(x.dtype)
        return torch.where(strong, x, weak) + weak.masked_fill(strong, 0).roll(x.shape[1] // 2, dims=1)


@MODELS.register_module()
class CRU(nn.Module):
    """Transform one half of the channels richly and the other cheaply, and blend the two channel by channel."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        if in_channels % CHANNEL_STEP:
            raise UserError(f"CRU needs a multiple of {CHANNEL_STEP} channels, not {in_channels}")
        half, quarter = in_channels // 2, in_channels // 4
        self.squeeze_rich = nn.Conv2d(half, quarter, 1, bias=False)
        self.squeeze_cheap = nn.Conv2d(half, quarter, 1, bias=False)
        self.grouped = nn.Conv2d(quarter, in_channels, 3, padding=1, groups=2)
        self.pointwise = nn.Conv2d(quarter, in_channels, 1, bias=False)
        self.cheap = nn.Conv2d(quarter, in_channels - quarter, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        first, second = x.chunk(2, dim=1)
        first, second = self.squeeze_rich(first), self.squeeze_cheap(second)
        cheap = torch.cat([self.cheap(second), second], dim=1)
        lead = self.grouped(first) + self.pointwise(first) - cheap
        # A two-way softmax. One over all channels of both would shrink the output far below BatchNorm's epsilon.
        return cheap + lead * lead.mean((2, 3), keepdim=True).sigmoid()


@MODELS.register_module()
class MRFE(nn.Module):
    """Max-pool, SRU, CRU, BatchNorm and SiLU, added to the input, which keeps a path that pooling has not blurred."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        self.sru = SRU(in_channels)
        self.cru = CRU(in_channels)
        self.bn, self.act = batch_norm(in_channels), nn.SiLU()

    def forward(self, x: Tensor) -> Tensor:
        return x + self.act(self.bn(self.cru(self.sru(max_pool2d(x, 3, stride=1, padding=1)))))


@MODELS.register_module()
class MRFEHeadModule(YOLO11HeadModule):
    """YOLO11's towers, with MRFE as the second stage of each class tower. In the box towers it slows learning."""

    def build_class_tower(self, channels: int, width: int) -> nn.Sequential:
        width += -width % CHANNEL_STEP
        tower = super().build_class_tower(channels, width)
        tower[1] = MRFE(width)
        return tower
