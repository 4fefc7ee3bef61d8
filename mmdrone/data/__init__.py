"""The mmengine data set, its samplers and transforms, and the data preprocessors."""
