"""Grad-CAM (Selvaraju et al., ICCV 2017) on the detection layers. The grad-cam package would add a second OpenCV."""

from typing import Any

import cv2
import numpy as np
import torch
from torch.nn.functional import interpolate

from mmdrone.data.preprocessor import normalize
from mmdrone.structures.letterbox import Letterbox

OPACITY = 0.7


@torch.enable_grad()
def gradcam(model: Any, bgr: np.ndarray, size: int, label: int | None, score_thr: float) -> np.ndarray:
    """Return the (height, width) heat map, from 0 to 1, of one class or of all, for the resized image.

    For each class and level, the target is the sum of the scores over `score_thr`, and the layer is the last hidden
    one of the class tower. Each map is scaled to its best score, so that a crowd does not outshine a lone object.
    """
    letterbox = Letterbox(bgr.shape, size)
    inputs = normalize(torch.from_numpy(letterbox(bgr)[None]))
    heat = torch.zeros(inputs.shape[2:])
    for tower, features in zip(model.bbox_head.head_module.cls_preds, model.extract_feat(inputs)):
        hidden = tower[:-1](features).requires_grad_()
        all_scores = tower[-1](hidden)[0].sigmoid()
        for scores in all_scores if label is None else all_scores[label, None]:
            if (best := scores.detach().max()) > score_thr:
                (gradient,) = torch.autograd.grad(scores[scores > score_thr].sum(), hidden, retain_graph=True)
                level = (gradient.mean((2, 3), keepdim=True) * hidden.detach()).sum(1, keepdim=True)
                # The layer's bias shifts the whole map, so zero is put at the middle of its range.
                level = (level - (level.max() + level.median()) / 2).relu()
                level *= best / level.max().clamp(min=1e-12)
                heat = heat.maximum(interpolate(level, heat.shape, mode="bilinear")[0, 0])
    (height, width), (top, _, left, _) = letterbox.resized_shape, letterbox.padding
    return heat[top : top + height, left : left + width].numpy()


def overlay(bgr: np.ndarray, heat: np.ndarray) -> np.ndarray:
    """Blend a heat map from blue to red into a BGR image, which stays visible where the heat is 0."""
    heat = cv2.resize(heat, bgr.shape[1::-1])
    colors = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_TURBO)
    opacity = (0.35 + 2 * heat).clip(max=OPACITY)
    return cv2.blendLinear(colors, bgr, opacity, 1 - opacity)
