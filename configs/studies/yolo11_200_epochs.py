_base_ = "../yolo11.py"
train_cfg = dict(max_epochs=200)
