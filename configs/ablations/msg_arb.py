_base_ = "../yolo11.py"

custom_imports = dict(imports=["mmdrone.register", "msg_yolo"])
model = dict(backbone=dict(block=dict(type="C3k2_Attn", repeats=1, expansion=1.0)))
