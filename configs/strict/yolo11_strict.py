_base_ = "../yolo11.py"
from mmdrone.configuring import change

change(_base_, "schedules/strict")
