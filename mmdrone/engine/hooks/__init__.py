"""The hooks of the shipped configs."""
