# YOLO11n on VisDrone. Set scale to s, m, l or x for the larger ones.
_base_ = [
    "_base_/models/yolo11.py",
    "_base_/datasets/visdrone.py",
    "_base_/schedules/paper.py",
    "_base_/runtime.py",
]
from mmdrone.configuring import change

change(_base_)  # from here on, the parts follow the top-level settings
