"""What MSG-YOLO adds to YOLO11. Importing this package registers it."""

from msg_yolo.arb import ARB, C3k2_Attn
from msg_yolo.orfm import ORFM
from msg_yolo.p2_neck import P2Neck
