# Our own detector, within MSG-YOLO's cost: YOLO11n with a thin stride-32 level and thin box towers, which pay for
# 1024 px. docs/models.md says what each choice is worth.
_base_ = "yolo11.py"
from mmdrone.configuring import change

change(_base_, image_size=1024, scale=dict(depth=0.5, width=0.25, max_channels=512))
model = dict(bbox_head=dict(head_module=dict(box_width=32), loss=dict(class_gain=1.5)))

optim_wrapper = dict(optimizer=dict(type="MuonAdamW"))
train_dataloader = dict(batch_size=16, dataset=dict(cache_gib=16))
default_hooks = dict(schedule=dict(nominal_batch=16))
