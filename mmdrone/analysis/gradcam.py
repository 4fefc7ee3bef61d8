"""Grad-CAM (Selvaraju et al., ICCV 2017) on the detection layers. The grad-cam package would add a second OpenCV."""

from typing import Any

import cv2
import numpy as np
import torch
from PIL import Image, ImageDraw, ImageOps
from torch import Tensor
from torch.nn.functional import interpolate

from mmdrone.data.preprocessor import normalize
from mmdrone.io.visualization import get_font
from mmdrone.models.detectors.pyramid import PyramidDetector
from mmdrone.structures.letterbox import Letterbox

OPACITY = 0.7


@torch.enable_grad()
def gradcam(model: Any, bgr: np.ndarray, size: int, label: int | None, score_thr: float) -> np.ndarray:
    """Return the (height, width) heat map, from 0 to 1, of one class or of all, for the resized image.

    For each class and level, the target is the sum of the scores over `score_thr`, and the layer is the last hidden
    one of the class tower. Each map is scaled to its best score, so that a crowd does not outshine a lone object.
    """
    letterbox = Letterbox(bgr.shape, size)
    inputs = model.data_preprocessor.standardize(
        normalize(torch.from_numpy(letterbox(bgr)[None]).to(model.data_preprocessor.device))
    )
    heat = _heat(model, inputs, label, score_thr)
    if isinstance(model, PyramidDetector):
        small = model.downscaled(inputs)
        # The copy's anchors come last, and score 0 where their box is too small to count.
        counted = model.predict_dense(inputs)[0][0].amax(1) > 0
        coarse = _heat(model, small, label, score_thr, counted)[None, None]
        coarse = interpolate(coarse, scale_factor=model.downscale, mode="bilinear")[0, 0]
        heat = heat.maximum(coarse[: len(heat), : heat.shape[1]])
    (height, width), (top, _, left, _) = letterbox.resized_shape, letterbox.padding
    return heat[top : top + height, left : left + width].cpu().numpy()


def _heat(model: Any, inputs: Tensor, label: int | None, score_thr: float, counted: Tensor | None = None) -> Tensor:
    """The map of one pass through the network. The end of `counted` masks its anchors."""
    heat, levels = inputs.new_zeros(inputs.shape[2:]), model.extract_feat(inputs)
    cells = [features[0, 0].numel() for features in levels]
    masks = (inputs.new_ones(sum(cells)) if counted is None else counted[-sum(cells) :]).split(cells)
    for tower, features, mask in zip(model.bbox_head.head_module.cls_preds, levels, masks):
        hidden = tower[:-1](features).requires_grad_()
        all_scores = tower[-1](hidden)[0].sigmoid() * mask.view(features.shape[2:])
        for scores in all_scores if label is None else all_scores[label, None]:
            if (best := scores.detach().max()) > score_thr:
                (gradient,) = torch.autograd.grad(scores[scores > score_thr].sum(), hidden, retain_graph=True)
                level = (gradient.mean((2, 3), keepdim=True) * hidden.detach()).sum(1, keepdim=True)
                # The layer's bias shifts the whole map, so zero is put at the middle of its range.
                level = (level - (level.max() + level.median()) / 2).relu()
                level *= best / level.max().clamp(min=1e-12)
                heat = heat.maximum(interpolate(level, heat.shape, mode="bilinear")[0, 0])
    return heat


def add_color_bar(picture: Image.Image) -> Image.Image:
    """Put the scale of `overlay`'s colors below a picture."""
    font, width = get_font(max(14, picture.width // 70)), picture.width // 3
    height, left = round(font.size), (picture.width - width) // 2
    colors = cv2.applyColorMap(np.linspace(0, 255, width).astype(np.uint8)[None].repeat(height, 0), cv2.COLORMAP_TURBO)
    barred = ImageOps.expand(picture, (0, 0, 0, 3 * height))
    barred.paste(Image.fromarray(colors[..., ::-1]), (left, picture.height + height // 2))
    draw = ImageDraw.Draw(barred)
    draw.text((left - height, picture.height + height), "Score", "white", font, anchor="rm")
    for value in (0, 0.25, 0.5, 0.75, 1):
        draw.text((left + value * width, picture.height + 2.2 * height), f"{value:g}", "white", font, anchor="mm")
    return barred


def overlay(bgr: np.ndarray, heat: np.ndarray) -> np.ndarray:
    """Blend a heat map from blue to red into a BGR image, which stays visible where the heat is 0."""
    heat = cv2.resize(heat, bgr.shape[1::-1])
    colors = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_TURBO)
    opacity = (0.35 + 2 * heat).clip(max=OPACITY)
    return cv2.blendLinear(colors, bgr, opacity, 1 - opacity)
