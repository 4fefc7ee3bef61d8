_base_ = "../yolo11.py"
optim_wrapper = dict(optimizer=dict(lr=0.001))
