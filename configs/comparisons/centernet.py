_base_ = "mmdet::centernet/centernet_r18_8xb16-crop512-140e_coco.py"
from mmdrone.configuring import use_our_recipe

use_our_recipe(_base_, "schedules/pretrained")
