"""The convolution unit that every block is made of, and its folded form for inference."""

from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval


def batch_norm(channels: int) -> nn.BatchNorm2d:
    return nn.BatchNorm2d(channels, eps=0.001, momentum=0.03)


class Conv(nn.Module):
    """Convolution, BatchNorm and SiLU. Unlike mmcv's ConvModule it keeps PyTorch's initial weights, as YOLO11 does."""

    def __init__(
        self, in_channels: int, out_channels: int, kernel: int = 1, stride: int = 1, groups: int = 1, act: bool = True
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(in_channels, out_channels, kernel, stride, kernel // 2, groups=groups, bias=False)
        self.bn: nn.Module = batch_norm(out_channels)
        self.act = nn.SiLU(inplace=True) if act else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return self.act(self.bn(self.conv(x)))


def depthwise(channels: int, act: bool = True) -> Conv:
    return Conv(channels, channels, 3, groups=channels, act=act)


def fuse(model: nn.Module) -> nn.Module:
    """Fold each Conv's BatchNorm into its convolution, in place. The model can no longer be trained."""
    for module in list(model.eval().modules()):
        if isinstance(module, Conv) and isinstance(module.bn, nn.modules.batchnorm._BatchNorm):
            module.conv = fuse_conv_bn_eval(module.conv, module.bn)
            module.bn = nn.Identity()
    return model
