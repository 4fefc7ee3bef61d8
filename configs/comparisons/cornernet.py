_base_ = "mmdet::cornernet/cornernet_hourglass104_8xb6-210e-mstest_coco.py"
from mmdrone.configuring import use_our_recipe

# The hourglass halves its input seven times, and its soft NMS needs a compiled mmcv.
_base_.model.test_cfg.nms = dict(type="nms", iou_threshold=0.5)
use_our_recipe(_base_, size_divisor=128)
_base_.train_dataloader.batch_size = 6
_base_.optim_wrapper.optimizer.lr = 0.0005
_base_.param_scheduler.bias_warmup_lr = 0.0
