_base_ = "../msg_yolo.py"
optim_wrapper = dict(optimizer=dict(lr=0.001))
