"""The graph of an export that holds resizing and NMS."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, pad
from torchvision.ops import nms as box_nms

from mmdrone.deploy.model import DenseNetwork
from mmdrone.errors import UserError
from mmdrone.structures.letterbox import PAD_VALUE, SIZE_STEP
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.nms import NMSConfig


class EndToEndNetwork(nn.Module):
    """From one (height, width, 3) uint8 BGR frame of any size to the boxes, scores and labels that `Detector` gives.

    It does in tensors what `Letterbox` and `multiclass_nms` do in NumPy, so that a trace keeps the sizes open.
    """

    def __init__(self, network: DenseNetwork, meta: ModelMeta, nms: NMSConfig) -> None:
        super().__init__()
        if nms.soft:
            raise UserError("an export cannot hold soft NMS")
        self.network, self.meta, self.nms = network, meta, nms
        self.eval()

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        pixels = image.float().permute(2, 0, 1)[None]
        shape = torch._shape_as_tensor(pixels)[2:]
        resized = (shape * self.meta.image_size + shape.max() - 1) // shape.max()
        spare = (resized + self.meta.test_margin + SIZE_STEP - 1) // SIZE_STEP * SIZE_STEP - resized
        before, after = spare // 2, spare - spare // 2
        pixels = interpolate(pixels, [resized[0], resized[1]], mode="bilinear").round()  # type: ignore[list-item]
        pixels = pad(pixels, [before[1], after[1], before[0], after[0]], value=PAD_VALUE)  # type: ignore[list-item]
        all_scores, boxes = (output[0] for output in self.network(pixels.permute(0, 2, 3, 1)))

        scores, labels = all_scores.max(1)
        rows = (scores > self.nms.score_thr).nonzero()[:, 0]
        apart = labels.float()[:, None] * (0 if self.nms.class_agnostic else 4.0 * self.meta.image_size)
        rows = rows[box_nms((boxes + apart)[rows], scores[rows], self.nms.iou_thr)]
        rows = rows[box_nms(boxes[rows], scores[rows], self.nms.cross_class_iou)][: self.nms.max_per_img]
        origin, scale, limit = (pair.flip(0).repeat(2) for pair in (before.float(), resized / shape, shape.float()))
        return ((boxes[rows] - origin) / scale).clamp(min=0).minimum(limit), scores[rows], labels[rows]
