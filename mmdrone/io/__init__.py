"""Reading and writing images, video, text and results."""
