_base_ = "mmdet::faster_rcnn/faster-rcnn_r50_fpn_1x_coco.py"
from mmdrone.configuring import use_our_recipe

use_our_recipe(_base_, "schedules/pretrained")
