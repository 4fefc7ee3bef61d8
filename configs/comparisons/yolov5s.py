_base_ = "mmyolo::yolov5/yolov5_s-v61_syncbn_fast_8xb16-300e_coco.py"
from mmdrone.configuring import use_our_recipe

# The stock weight is meant for 80 classes, and grows with their number.
_base_.model.bbox_head.loss_cls.loss_weight *= 10 / 80
use_our_recipe(_base_)
