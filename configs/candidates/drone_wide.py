# drone_yolo with its stride-32 level at full width, and fewer pixels.
_base_ = "../drone_yolo.py"
from mmdrone.configuring import change

change(_base_, image_size=928, scale=dict(depth=0.5, width=0.25, max_channels=1024))
