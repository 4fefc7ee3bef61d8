_base_ = "mmyolo::yolov7/yolov7_tiny_syncbn_fast_8x16b-300e_coco.py"
from mmdrone.configuring import use_our_recipe

# The stock weight is meant for 80 classes, and grows with their number.
_base_.model.bbox_head.loss_cls.loss_weight *= 10 / 80
use_our_recipe(_base_)
