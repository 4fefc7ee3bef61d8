"""The defaults of prediction. This imports nothing, so that the commands' help can show them at once."""

DEFAULT_SCORE = 0.25
DEFAULT_IOU = 0.45
DEFAULT_CAP = 10_000
DEFAULT_DETECT_FPS = 15
