# MEM-YOLO11 with the window recipe, at drone_yolo's input size.
_base_ = "../mem_yolo.py"
from mmdrone.configuring import change

change(_base_, "schedules/windows", image_size=1024, window="auto")
