"""Small-object detection in drone images, on OpenMMLab.

This module stays free of torch so that commands start quickly. Import `mmdrone.register` to fill the registries.
"""
