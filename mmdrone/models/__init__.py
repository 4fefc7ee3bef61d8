"""The parts of YOLO11 and drone_yolo. Importing this package registers them."""

from mmdrone.models.assigner import SparseTaskAlignedAssigner
from mmdrone.models.attention import C2PSA
from mmdrone.models.backbone import YOLO11Backbone
from mmdrone.models.blocks import SPPF, Bottleneck, C3k, C3k2
from mmdrone.models.conv import Conv
from mmdrone.models.drone_yolo import DroneBackbone, DroneHeadModule, DroneNeck
from mmdrone.models.head import YOLO11Head, YOLO11HeadModule
from mmdrone.models.loss import YOLO11Loss
from mmdrone.models.neck import YOLO11Neck
from mmdrone.models.pyramid import PyramidDetector

__all__ = [
    "C2PSA",
    "SPPF",
    "Bottleneck",
    "C3k",
    "C3k2",
    "Conv",
    "DroneBackbone",
    "DroneHeadModule",
    "DroneNeck",
    "PyramidDetector",
    "SparseTaskAlignedAssigner",
    "YOLO11Backbone",
    "YOLO11Head",
    "YOLO11HeadModule",
    "YOLO11Loss",
    "YOLO11Neck",
]
