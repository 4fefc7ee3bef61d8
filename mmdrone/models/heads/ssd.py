"""mmdet's SSD head, repaired for prediction."""

from mmdet.models.dense_heads import SSDHead
from mmyolo.registry import MODELS


@MODELS.register_module()
class PredictingSSDHead(SSDHead):
    """mmdet 3.3.0's SSDHead cannot predict: its base class reads an attribute that it never sets."""

    loss_cls = None
