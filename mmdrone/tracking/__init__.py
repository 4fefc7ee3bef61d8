"""Following and counting objects in video from a moving camera."""
