# drone_yolo with a step for every 64 images, as in the papers.
_base_ = "../drone_yolo.py"

default_hooks = dict(schedule=dict(nominal_batch=64))
