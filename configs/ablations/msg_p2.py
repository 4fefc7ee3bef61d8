_base_ = "../msg_yolo.py"

model = dict(backbone=dict(block=None, context=None))
