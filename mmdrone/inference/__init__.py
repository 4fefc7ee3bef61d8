"""Using trained weights. Only `network.py` and `export.py` import OpenMMLab, and exports need neither."""
