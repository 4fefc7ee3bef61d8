_base_ = "../msg_yolo.py"
train_cfg = dict(max_epochs=200)
