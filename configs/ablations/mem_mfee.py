_base_ = "../yolo11.py"

custom_imports = dict(imports=["mmdrone.register", "mem_yolo"])
model = dict(backbone=dict(block=dict(type="C3k2_MFEE")))
