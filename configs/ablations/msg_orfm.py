_base_ = "../yolo11.py"

custom_imports = dict(imports=["mmdrone.register", "msg_yolo"])
model = dict(backbone=dict(context=dict(type="ORFM")))
