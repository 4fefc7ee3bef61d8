_base_ = "../mem_yolo.py"
model = dict(train_cfg=dict(assigner=dict(topk=7, alpha=0.5, beta=4.0)))
