_base_ = "mmyolo::yolov6/yolov6_n_syncbn_fast_8xb32-300e_coco.py"
from mmdrone.configuring import use_our_recipe

use_our_recipe(_base_)
