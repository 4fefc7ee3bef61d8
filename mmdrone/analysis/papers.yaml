# The papers' experiments, and the figures that the papers print. None of these figures is ours.
# A row is a label, a config, and the paper's values for `figures`.
studies:
  msg_yolo:
    ablation:
      title: "MSG-YOLO: ablation (Table 3)"
      data: VisDrone
      figures: [mAP50, mAP50-95, Params (M), GFLOPs, FPS]
      rows:
        - [YOLO11n, yolo11, 32.4, 18.8, 2.58, 6.3, 194.13]
        - [+ ORFM, msg_orfm, 32.1, 18.6, 2.45, 6.2, 185.41]
        - [+ ARB, msg_arb, 34.3, 20.1, 2.74, 8.0, 196.14]
        - [+ ARB + ORFM, msg_arb_orfm, 34.7, 20.4, 2.61, 7.9, 184.0]
        - [+ ARB + ORFM + P2, msg_yolo, 36.7, 22.0, 2.69, 11.6, 150.02]
    comparison:
      title: "MSG-YOLO: comparison (Table 4)"
      data: VisDrone
      figures: [mAP50, mAP50-95, Params (M), GFLOPs]
      rows:
        - [YOLOv5n, yolov5n, 31.7, 18.2, 2.5, 7.1]
        - [YOLOv6n, yolov6n, 29.0, 16.6, 4.23, 11.7]
        - [YOLOv7-tiny, yolov7_tiny, 33.4, 17.1, 6.03, 13.3]
        - [YOLOv8n, yolov8n, 32.1, 18.5, 3.0, 8.1]
        - [YOLO11n, yolo11, 32.4, 18.8, 2.58, 6.3]
        - [MSG-YOLO, msg_yolo, 36.7, 22.0, 2.69, 11.6]
    classes:
      title: "MSG-YOLO: AP50 by class (Table 5)"
      data: VisDrone
      figures: []
      groups:
        Small: [pedestrian, people, bicycle, tricycle, awning-tricycle, motor]
        Medium: [car, van, bus]
        Large: [truck]
      rows:
        - [YOLO11n, yolo11]
        - [MSG-YOLO, msg_yolo]
    schedule:
      title: "MSG-YOLO: the baseline's learning rate and epochs (Figures 5 and 6)"
      data: VisDrone
      figures: []
      curves: true
      rows:
        - ['Rate 0.01, 150 epochs', yolo11]
        - [Rate 0.001, yolo11_low_lr]
        - [100 epochs, yolo11_100_epochs]
        - [200 epochs, yolo11_200_epochs]
    hazydet:
      title: "MSG-YOLO: HazyDet (Table 6, which is on an unpublished selection of images)"
      data: HazyDet
      figures: [P, R, mAP50, mAP50-95, FPS]
      rows:
        - [YOLO11n, yolo11_hazydet, 79.4, 60.0, 68.4, 47.4, 226.04]
        - [MSG-YOLO, msg_yolo_hazydet, 78.0, 64.8, 71.5, 51.0, 179.15]
  mem_yolo:
    ablation:
      title: "MEM-YOLO11: ablation (Table 2)"
      data: VisDrone
      figures: [P, R, mAP50, mAP50-95]
      rows:
        - [YOLO11n, yolo11, 37.7, 29.5, 29.6, 15.1]
        - [+ MFEE, mem_mfee, 39.7, 29.7, 30.5, 15.6]
        - [+ MFEE + ELFR, mem_mfee_elfr, 40.1, 30.5, 31.8, 16.3]
        - [+ MFEE + ELFR + MRFE, mem_mfee_elfr_mrfe, 44.1, 34.6, 34.7, 18.1]
    assigner:
      title: "MEM-YOLO11: the assigner's k, alpha and beta"
      data: VisDrone
      figures: [P, R, mAP50, mAP50-95]
      rows:
        - ['13, 0.5, 6', mem_yolo_k13_a50_b6, 44.1, 34.6, 34.7, 18.1]
        - ['10, 0.5, 6', mem_mfee_elfr_mrfe, 44.8, 33.8, 34.9, 18.5]
        - ['7, 0.5, 6', mem_yolo_k7_a50_b6, 44.9, 34.2, 35.2, 18.6]
        - ['5, 0.5, 6', mem_yolo_k5_a50_b6, 44.1, 34.5, 35.2, 19.3]
        - ['7, 0.75, 6', mem_yolo_k7_a75_b6, 44.8, 34.9, 35.5, 19.1]
        - ['7, 0.5, 5', mem_yolo, 45.3, 35.1, 36.1, 19.5]
        - ['7, 0.5, 4', mem_yolo_k7_a50_b4, 45.1, 35.0, 35.6, 19.4]
    comparison:
      title: "MEM-YOLO11: comparison (Table 3)"
      data: VisDrone
      figures: [mAP50]
      rows:
        - [Faster R-CNN, faster_rcnn, 21.5]
        - [Cascade R-CNN, cascade_rcnn, 22.2]
        - [RetinaNet, retinanet, 13.4]
        - [SSD300, ssd300, 20.0]
        - [CenterNet, centernet, 26.0]
        - [CornerNet, cornernet, 17.7]
        - [YOLOv5n, yolov5n, 22.0]
        - [YOLOv5s, yolov5s, 31.3]
        - [YOLOv6n, yolov6n, 25.5]
        - [YOLOX-n, yolox_nano, 30.7]
        - [YOLOv7-tiny, yolov7_tiny, 31.7]
        - [YOLOv8n, yolov8n, 27.0]
        - [YOLO11n, yolo11, 27.7]
        - [MEM-YOLO11, mem_yolo, 36.1]
    widerperson:
      title: "MEM-YOLO11: WiderPerson (Table 4, which is on an unpublished selection of images)"
      data: WiderPerson
      figures: [P, R, mAP50, mAP50-95, Params (M), GFLOPs]
      rows:
        - [YOLO11n, yolo11_widerperson, 75.7, 61.6, 70.2, 43.2, 2.58, 6.3]
        - [MEM-YOLO11, mem_yolo_widerperson, 82.5, 65.8, 75.8, 48.9, 2.21, 5.4]

# For each config: the mean AP50, and then that of each VisDrone class.
class_ap50:
  MSG paper:
    yolo11: [32.4, 34.8, 27.3, 8.0, 75.5, 38.5, 26.5, 20.4, 12.2, 44.3, 36.1]
    msg_yolo: [36.7, 43.3, 34.7, 9.8, 80.2, 40.8, 31.2, 23.2, 13.3, 47.8, 42.6]
  MEM paper:
    faster_rcnn: [21.5, 19.3, 14.6, 5.8, 51.2, 32.1, 20.9, 13.5, 6.8, 30.7, 20.8]
    cascade_rcnn: [22.2, 19.5, 13.5, 7.6, 52.6, 31.5, 20.6, 14.8, 8.6, 32.9, 20.4]
    retinanet: [13.4, 14.1, 8.3, 1.5, 40.7, 19.2, 12.5, 6.9, 5.7, 15.4, 10.6]
    ssd300: [20.0, 13.1, 11.3, 9.1, 43.6, 25.2, 26.1, 14.2, 6.7, 37.9, 12.6]
    centernet: [26.0, 28.0, 11.6, 9.0, 51.0, 36.2, 27.9, 20.1, 19.9, 37.7, 21.0]
    cornernet: [17.7, 20.0, 6.6, 4.6, 40.9, 20.2, 20.5, 14.0, 9.3, 24.4, 12.1]
    yolov5n: [22.0, 30.1, 22.6, 2.9, 65.7, 15.2, 14.4, 8.2, 6.3, 31.9, 22.4]
    yolov5s: [31.3, 39.5, 30.1, 9.3, 70.1, 34.2, 22.3, 17.2, 9.3, 40.3, 40.5]
    yolov6n: [25.5, 27.3, 19.7, 3.1, 66.9, 32.5, 20.5, 15.1, 7.1, 35.4, 27.6]
    yolox_nano: [30.7, 33.9, 29.6, 7.9, 71.1, 36.2, 24.7, 18.1, 10.2, 38.2, 37.4]
    yolov7_tiny: [31.7, 38.1, 36.3, 8.1, 75.1, 34.2, 29.6, 18.7, 8.6, 41.2, 27.1]
    yolov8n: [27.0, 22.5, 12.6, 6.16, 65.4, 29.9, 33.0, 13.0, 15.0, 50.2, 22.1]
    yolo11: [27.7, 24.1, 12.5, 6.9, 68.1, 30.2, 31.1, 14.5, 13.2, 51.6, 25.0]
    mem_yolo: [36.1, 40.7, 20.4, 11.3, 77.6, 36.6, 34.5, 15.2, 20.9, 54.3, 31.5]
