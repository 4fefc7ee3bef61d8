# C3k2_Attn as the paper's text has it, which does not give its parameter counts.
_base_ = "../msg_yolo.py"

model = dict(backbone=dict(block=dict(repeats=3, expansion=0.5, keep_y1=False)))
