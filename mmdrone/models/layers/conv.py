"""The convolution unit that every block is made of, and its folded form for inference."""

from mmcv.cnn import ConvModule, build_activation_layer, build_norm_layer
from mmyolo.models import RepVGGBlock
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from mmdrone.models.layers.norm_silu import NormSiLU, can_fuse


def batch_norm(channels: int) -> nn.BatchNorm2d:
    return nn.BatchNorm2d(channels, eps=0.001, momentum=0.03)


class Conv(nn.Module):
    """Convolution, BatchNorm and SiLU. Unlike mmcv's ConvModule it keeps PyTorch's initial weights, as YOLO11 does."""

    uses_kernel = True  # the Triton kernel for BatchNorm and SiLU, where it can run

    def __init__(
        self, in_channels: int, out_channels: int, kernel: int = 1, stride: int = 1, groups: int = 1, act: bool = True
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(in_channels, out_channels, kernel, stride, kernel // 2, groups=groups, bias=False)
        self.bn: nn.Module = batch_norm(out_channels)
        self.act = nn.SiLU() if act else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        x = self.conv(x)
        if self.uses_kernel and type(self.act) is nn.SiLU and can_fuse(x, self.bn):
            return NormSiLU.apply(x, self.bn.weight, self.bn.bias, self.bn)
        return self.act(self.bn(x))


def depthwise(channels: int, act: bool = True) -> Conv:
    return Conv(channels, channels, 3, groups=channels, act=act)


def fuse(model: nn.Module) -> nn.Module:
    """Fold BatchNorm into the convolutions of our units and of the stock ones, in place. This ends training."""
    for module in model.eval().modules():
        if isinstance(module, RepVGGBlock):
            module.switch_to_deploy()
    for module in list(model.modules()):
        if isinstance(module, Conv) or (isinstance(module, ConvModule) and module.order[:2] == ("conv", "norm")):
            norm = getattr(module, "bn", None)
            if type(module.conv) is nn.Conv2d and isinstance(norm, nn.modules.batchnorm._BatchNorm):
                module.conv, module.bn = fuse_conv_bn_eval(module.conv, norm), nn.Identity()
    return model


def replace_norm_and_act(part: nn.Module, norm_cfg: dict | None, act_cfg: dict | None) -> None:
    """Put mmcv's layers for `norm_cfg` and `act_cfg` in place of every BatchNorm and SiLU of `part`."""
    for module in list(part.modules()):
        if isinstance(module, ConvModule):  # a stock plugin has its own settings
            continue
        for name, child in module.named_children():
            if norm_cfg and type(child) is nn.BatchNorm2d:
                setattr(module, name, build_norm_layer(norm_cfg, child.num_features)[1])
            elif act_cfg and type(child) is nn.SiLU:
                setattr(module, name, build_activation_layer(act_cfg))
