# Our reading of MEM-YOLO11 within the 2,214,945 parameters and 5.4 GFLOPs that its paper states. It keeps all three
# modules, and narrows the stride-32 level, ELFR and the box towers.
_base_ = "mem_yolo.py"
from mmdrone.configuring import change

change(_base_, scale=dict(depth=0.5, width=0.25, max_channels=832))
model = dict(neck=dict(detail_channels=128, elfr_channels=256), bbox_head=dict(head_module=dict(box_width=32)))
