# All three modules with YOLO11's assigner, which is also the k = 10 row of the assigner study.
_base_ = "mem_mfee_elfr.py"

model = dict(bbox_head=dict(head_module=dict(type="MRFEHeadModule")))
