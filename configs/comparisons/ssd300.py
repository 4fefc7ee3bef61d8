_base_ = "mmdet::ssd/ssd300_coco.py"
from mmdrone.configuring import use_our_recipe

_base_.model.bbox_head.type = "mmyolo.PredictingSSDHead"
# 320 is the first multiple of 32 that holds its 300 px input.
use_our_recipe(_base_, "schedules/pretrained", square=True, image_size=320)
