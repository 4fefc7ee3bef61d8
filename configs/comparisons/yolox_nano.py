_base_ = "mmyolo::yolox/yolox_nano_fast_8xb8-300e_coco.py"
from mmdrone.configuring import use_our_recipe

use_our_recipe(_base_)
