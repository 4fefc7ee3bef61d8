_base_ = "mmyolo::yolov8/yolov8_n_syncbn_fast_8xb16-500e_coco.py"
from mmdrone.configuring import use_our_recipe

use_our_recipe(_base_)
