_base_ = "../mem_yolo.py"
model = dict(train_cfg=dict(assigner=dict(topk=5, alpha=0.5, beta=6.0)))
