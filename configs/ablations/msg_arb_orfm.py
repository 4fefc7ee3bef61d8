_base_ = "msg_arb.py"

model = dict(backbone=dict(context=dict(type="ORFM")))
