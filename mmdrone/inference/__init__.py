"""Prediction and evaluation with a loaded model. An export needs neither torch nor OpenMMLab here."""
