# The same GFLOPs as MSG-YOLO, spent on pixels alone.
_base_ = "../yolo11.py"
from mmdrone.configuring import change

change(_base_, image_size=864)
