"""YOLO11's detection head."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

import torch
from mmdet.models.dense_heads.base_dense_head import BaseDenseHead
from mmengine.dist import get_world_size
from mmengine.structures import InstanceData
from mmyolo.models.dense_heads import YOLOv8HeadModule
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.errors import UserError, refuse_unknown_keys
from mmdrone.models.assigners.dense import build_assigner
from mmdrone.models.assigners.task_aligned import PaddedTargets, SparseTaskAlignedAssigner
from mmdrone.models.layers.conv import Conv, depthwise, replace_norm_and_act
from mmdrone.models.losses.yolo11 import LossConfig
from mmdrone.models.utils.boxes import decode
from mmdrone.models.utils.grid import Grid
from mmdrone.models.utils.registry import build
from mmdrone.models.utils.scales import ScaleSetting, get_scale
from mmdrone.models.utils.targets import as_targets
from mmdrone.structures.letterbox import restore_boxes
from mmdrone.structures.nms import DEFAULT_MAX_PER_IMG, NMSConfig, check_test_cfg, multiclass_nms
from mmdrone.utils.fast_paths import CHANNELS_LAST, DENSE_OUTPUT, TRAIN_STEP


@MODELS.register_module()
class YOLO11HeadModule(YOLOv8HeadModule):
    """YOLOv8's towers, with depthwise convolutions in the class tower.

    Args:
        in_channels: Before scaling.
        box_width: The box towers' channels, if not YOLO11's 64 or more.
    """

    def __init__(
        self,
        num_classes: int,
        scale: ScaleSetting = "n",
        in_channels: Sequence[int] = (256, 512, 1024),
        box_width: int | None = None,
        **kwargs: Any,
    ) -> None:
        if kwargs.get("num_base_priors", 1) != 1:
            raise UserError("num_base_priors has no effect, as this head has one point in each cell")
        self.box_width, kwargs = box_width, dict(norm_cfg=None, act_cfg=None) | kwargs
        super().__init__(num_classes, [get_scale(scale).channels(base) for base in in_channels], **kwargs)

    def _init_layers(self) -> None:
        if len(self.in_channels) != self.num_levels:
            raise UserError(f"the head has {len(self.in_channels)} in_channels but {self.num_levels} featmap_strides")
        box_width = self.box_width or max(4 * self.reg_max, self.in_channels[0] // 4)
        class_width = max(self.in_channels[0], min(self.num_classes, 100))
        self.reg_preds = nn.ModuleList(self.build_box_tower(channels, box_width) for channels in self.in_channels)
        self.cls_preds = nn.ModuleList(self.build_class_tower(channels, class_width) for channels in self.in_channels)
        self.register_buffer("proj", torch.arange(self.reg_max, dtype=torch.float), persistent=False)
        replace_norm_and_act(self, self.norm_cfg, self.act_cfg)

    def build_box_tower(self, channels: int, width: int) -> nn.Sequential:
        return nn.Sequential(Conv(channels, width, 3), Conv(width, width, 3), nn.Conv2d(width, 4 * self.reg_max, 1))

    def build_class_tower(self, channels: int, width: int) -> nn.Sequential:
        stages = (nn.Sequential(depthwise(inputs), Conv(inputs, width)) for inputs in (channels, width))
        return nn.Sequential(*stages, nn.Conv2d(width, self.num_classes, 1))


@MODELS.register_module()
class YOLO11Head(BaseDenseHead):
    """Train and decode the towers of a `YOLO11HeadModule` or of mmyolo's `YOLOv8HeadModule`.

    The head module holds the only copy of the strides and of the class count.

    Args:
        loss: A `YOLO11Loss`, which takes `loss_bbox`, `loss_cls` and `loss_dfl` from here.
        train_cfg: `assigner`: ours, or mmyolo's BatchTaskAlignedAssigner.
        test_cfg: mmyolo's `score_thr`, `nms_pre`, `nms`, `multi_label` and `max_per_img`. The last
            may be "auto": 500, which our runner raises to the count of objects in the data's fullest image.
    """

    fast_paths: ClassVar = {
        TRAIN_STEP: ["loss"],
        DENSE_OUTPUT: ["predict", "predict_by_feat", "postprocess"],
        CHANNELS_LAST: [],
    }

    def __init__(
        self,
        head_module: dict,
        loss: dict | None = None,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        init_cfg: dict | None = None,
        **stock_losses: LossConfig,
    ) -> None:
        super().__init__(init_cfg=init_cfg)
        refuse_unknown_keys("model.train_cfg", train_cfg or (), ["assigner"])
        self.head_module = build(MODELS, head_module)
        self.num_classes = self.head_module.num_classes
        refuse_unknown_keys(
            "model.bbox_head", stock_losses, ["head_module", "loss", "loss_bbox", "loss_cls", "loss_dfl"]
        )
        self.criterion = build(MODELS, loss or dict(type="YOLO11Loss"), **stock_losses)
        self.assigner = (
            build_assigner(train_cfg["assigner"], self.num_classes) if train_cfg else SparseTaskAlignedAssigner()
        )
        self.train_cfg = train_cfg
        self.test_cfg = test_cfg or {}
        self.auto_max_per_img = DEFAULT_MAX_PER_IMG
        check_test_cfg(self.test_cfg)

    @property
    def nms_cfg(self) -> NMSConfig:
        return NMSConfig.from_test_cfg(self.test_cfg, self.auto_max_per_img)

    def forward(self, features: Sequence[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        """Return each level's class logits and box logits."""
        towers = self.head_module.cls_preds, self.head_module.reg_preds
        class_maps, box_maps = ([tower(x) for tower, x in zip(kind, features)] for kind in towers)
        return class_maps, box_maps

    def grid(self, features: Sequence[Tensor], input_shape: Sequence[int]) -> Grid:
        grid = Grid(input_shape[0], input_shape[1], tuple(self.head_module.featmap_strides))
        shapes = [tuple(level.shape[2:]) for level in features]
        if shapes != grid.shapes:
            raise UserError(
                f"featmap_strides {grid.strides} do not fit the feature maps {shapes} of a {tuple(input_shape)} input"
            )
        return grid

    def loss(self, x: Sequence[Tensor], batch_data_samples: Any) -> dict[str, Tensor]:
        targets = as_targets(batch_data_samples)
        grid = self.grid(x, targets.input_shape)
        class_maps, box_maps = self(x)
        return self.loss_by_feat(class_maps, box_maps, grid, self.assigner.pad_targets(targets, grid, x[0].device))

    def loss_by_feat(
        self, class_maps: Sequence[Tensor], box_maps: Sequence[Tensor], grid: Grid, padded_targets: PaddedTargets
    ) -> dict[str, Tensor]:
        """Return the loss terms times the batch size of all processes, as mmyolo's heads do."""
        batch = len(class_maps[0])
        class_logits, box_logits = (_by_anchor(maps).flatten(0, 1) for maps in (class_maps, box_maps))
        anchors = grid.anchors(class_logits.device)
        positives = self.assigner.assign(class_logits, box_logits, anchors, padded_targets)
        ignored = grid.cover(padded_targets.region_windows, padded_targets.region_images, batch).flatten()
        terms = self.criterion(class_logits, box_logits, anchors, positives, ignored)
        return {name: term * (batch * get_world_size()) for name, term in terms.items()}

    def predict_dense(self, features: Sequence[Tensor], input_shape: Sequence[int]) -> tuple[Tensor, Tensor]:
        """The scores and boxes of every anchor, before NMS, as `decode_maps` gives them."""
        class_maps, box_maps = self(features)
        return self.decode_maps(class_maps, box_maps, input_shape)

    def decode_maps(
        self, class_maps: Sequence[Tensor], box_maps: Sequence[Tensor], input_shape: Sequence[int]
    ) -> tuple[Tensor, Tensor]:
        """Return (batch, anchors, classes) scores and (batch, anchors, 4) boxes in input pixels."""
        anchors = self.grid(class_maps, input_shape).anchors(class_maps[0].device)
        return _by_anchor(class_maps).float().sigmoid(), decode(_by_anchor(box_maps), anchors)

    def predict_by_feat(
        self,
        class_maps: Sequence[Tensor],
        box_maps: Sequence[Tensor],
        batch_img_metas: list[dict],
        rescale: bool = True,
    ) -> list[InstanceData]:
        decoded = self.decode_maps(class_maps, box_maps, batch_img_metas[0]["batch_input_shape"])
        return self.postprocess(*decoded, batch_img_metas, rescale)

    def postprocess(
        self, batch_scores: Tensor, batch_boxes: Tensor, batch_img_metas: list[dict], rescale: bool
    ) -> list[InstanceData]:
        """Run NMS on what `decode_maps` gives and, if `rescale`, map the boxes into the original images."""
        results = []
        as_tensor = partial(torch.as_tensor, device=batch_scores.device)
        for all_scores, all_boxes, meta in zip(
            batch_scores.numpy(force=True), batch_boxes.numpy(force=True), batch_img_metas
        ):
            boxes = (found := multiclass_nms(all_scores, all_boxes, self.nms_cfg)).boxes
            if rescale:
                boxes = restore_boxes(boxes, meta["scale_factor"], meta.get("pad_param", (0,) * 4), meta["ori_shape"])
            scores, labels = as_tensor(found.scores).float(), as_tensor(found.labels)
            results.append(InstanceData(bboxes=as_tensor(boxes).float(), scores=scores, labels=labels))
        return results


def _by_anchor(maps: Sequence[Tensor]) -> Tensor:
    """Join (batch, channels, height, width) levels into (batch, anchors, channels)."""
    return torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in maps], dim=1)
