# drone_yolo with the papers' loss and optimiser.
_base_ = "drone_paper_loss.py"

optim_wrapper = dict(optimizer=dict(type="AdamW"))
