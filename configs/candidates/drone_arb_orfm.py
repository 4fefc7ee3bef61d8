# drone_yolo with MSG-YOLO's ARB and ORFM, and fewer pixels.
_base_ = "../drone_yolo.py"
from mmdrone.configuring import change

change(_base_, image_size=864)
custom_imports = dict(imports=["mmdrone.register", "msg_yolo"])
model = dict(backbone=dict(block=dict(type="C3k2_Attn", repeats=1, expansion=1.0), context=dict(type="ORFM")))
