"""The parts of YOLO11 and drone_yolo. Importing this package registers them."""

from mmdrone.models.assigners.task_aligned import SparseTaskAlignedAssigner
from mmdrone.models.backbones.drone import DroneBackbone
from mmdrone.models.backbones.timm import TimmBackbone
from mmdrone.models.backbones.yolo11 import YOLO11Backbone
from mmdrone.models.detectors.pyramid import PyramidDetector
from mmdrone.models.heads.drone import DroneHeadModule
from mmdrone.models.heads.ssd import PredictingSSDHead
from mmdrone.models.heads.yolo11 import YOLO11Head, YOLO11HeadModule
from mmdrone.models.layers.attention import C2PSA
from mmdrone.models.layers.blocks import SPPF, Bottleneck, C3k, C3k2
from mmdrone.models.layers.conv import Conv
from mmdrone.models.losses.nwd import NWDLoss
from mmdrone.models.losses.yolo11 import YOLO11Loss
from mmdrone.models.necks.drone import DroneNeck
from mmdrone.models.necks.yolo11 import YOLO11Neck
