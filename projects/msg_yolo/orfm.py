"""ORFM, which takes SPPF's place in MSG-YOLO."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d

from mmdrone.models.layers.conv import Conv, batch_norm
from mmdrone.models.layers.resample import pool_pyramid

DILATIONS = (1, 2, 3)
VARIANCE_CELLS = 8


@MODELS.register_module()
class ORFM(nn.Module):
    """Mix three receptive fields by the image's content, then weigh channels and positions, and add the input."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        hidden = in_channels // 4
        self.cv1 = Conv(in_channels, hidden)
        self.dw = nn.ModuleList(
            nn.Conv2d(hidden, hidden, 3, padding=step, dilation=step, groups=hidden, bias=False) for step in DILATIONS
        )
        self.mix = nn.Conv2d(hidden, len(DILATIONS), 1)
        self.bn, self.act = batch_norm(hidden), nn.SiLU()
        self.fc1 = nn.Conv2d(hidden, hidden // 4, 1)
        self.fc2 = nn.Conv2d(hidden // 4, hidden, 1)
        self.gate = nn.Conv2d(hidden, 1, 3, padding=1)
        self.cv2 = Conv(hidden, in_channels)

    def forward(self, x: Tensor) -> Tensor:
        reduced = self.cv1(x)
        shares = self.mix(reduced.mean((2, 3), keepdim=True)).softmax(1).to(reduced.dtype).split(1, dim=1)
        mixed = self.act(self.bn(sum(share * branch(reduced) for share, branch in zip(shares, self.dw))))
        weighed = mixed * self.fc2(self.fc1(_mean_times_variance(mixed)).relu()).sigmoid()
        return x + self.cv2(weighed * self.gate(weighed).sigmoid())


def _mean_times_variance(x: Tensor) -> Tensor:
    """The paper's second-order statistic. Only the covariance's diagonal is used, so the matrix is never formed."""
    exact = x.float()
    # ONNX has no adaptive pooling, and mixed precision would round the matrices that stand in for it.
    tracing = torch.jit.is_tracing()
    cells = pool_pyramid(exact, (VARIANCE_CELLS,))[0] if tracing else adaptive_avg_pool2d(exact, VARIANCE_CELLS)
    variance = cells.var((2, 3), correction=0, keepdim=True)
    return (exact.mean((2, 3), keepdim=True) * variance).clamp(max=torch.finfo(x.dtype).max).to(x.dtype)
