# drone_yolo with the papers' loss.
_base_ = "../drone_yolo.py"

model = dict(bbox_head=dict(loss=dict(class_gain=0.5)))
