_base_ = "../mem_yolo.py"
from mmdrone.configuring import change

change(_base_, "datasets/widerperson")
