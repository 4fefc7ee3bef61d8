# Our own detector, within MSG-YOLO's cost. It starts from the shipped weights; load_from=none trains from scratch.
_base_ = "yolo11.py"
from mmdrone.configuring import change

change(_base_, "schedules/windows", image_size=1024, window="auto")
model = dict(
    type="PyramidDetector",
    data_preprocessor=dict(
        augment=dict(
            saturation=0.6, windows=dict(turn=0.15, contrast=0.3, focus=0.75, far=0.4, stones=0.4, shadows=0.15)
        )
    ),
    backbone=dict(type="DroneBackbone"),
    neck=dict(type="DroneNeck"),
    bbox_head=dict(head_module=dict(type="DroneHeadModule")),
    train_cfg=dict(assigner=dict(topk=8, beta=4.0)),
)
load_from = "drone_yolo"
