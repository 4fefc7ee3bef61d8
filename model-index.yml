# The shipped weights, for mim. Scores are by the official VisDrone protocol; docs/weights.md has the method.
Collections:
  - Name: mmdrone
    README: docs/weights.md
    Metadata:
      Training Data: VisDrone2019-DET train, 1,441 images
Models:
  - Name: drone_yolo
    In Collection: mmdrone
    Config: configs/drone_yolo.py
    Weights: mmdrone/weights/drone_yolo.safetensors
    Metadata:
      Parameters: 1281310
      FLOPs: 11580000000
    Results:
      - Task: Object Detection
        Dataset: VisDrone2019-DET val, 137 images
        Metrics:
          AP50: 35.0
          AP: 17.9
  - Name: msg_yolo
    In Collection: mmdrone
    Config: configs/windows/msg_yolo_windows.py
    Weights: mmdrone/weights/msg_yolo.safetensors
    Metadata:
      Parameters: 2690968
      FLOPs: 29550000000
    Results:
      - Task: Object Detection
        Dataset: VisDrone2019-DET val, 137 images
        Metrics:
          AP50: 34.8
          AP: 18.6
  - Name: mem_yolo
    In Collection: mmdrone
    Config: configs/windows/mem_yolo_windows.py
    Weights: mmdrone/weights/mem_yolo.safetensors
    Metadata:
      Parameters: 2835206
      FLOPs: 23220000000
    Results:
      - Task: Object Detection
        Dataset: VisDrone2019-DET val, 137 images
        Metrics:
          AP50: 26.2
          AP: 13.5
