"""One registered data set for each layout."""

from typing import ClassVar

from mmyolo.registry import DATASETS

from mmdrone.data.dataset import ReaderDataset
from mmdrone.datasets.coco import Coco
from mmdrone.datasets.cvat import Cvat
from mmdrone.datasets.dota import Dota
from mmdrone.datasets.hazydet import CLASSES as HAZYDET_CLASSES
from mmdrone.datasets.hazydet import HazyDet
from mmdrone.datasets.labelme import LabelMe
from mmdrone.datasets.visdrone import VisDrone
from mmdrone.datasets.voc import PascalVoc
from mmdrone.datasets.widerperson import WiderPerson
from mmdrone.datasets.yolo import Yolo
from mmdrone.io.results import VISDRONE_CLASSES


@DATASETS.register_module()
class VisDroneDataset(ReaderDataset):
    reader_type = VisDrone
    METAINFO: ClassVar = dict(classes=VISDRONE_CLASSES)


@DATASETS.register_module()
class WiderPersonDataset(ReaderDataset):
    reader_type = WiderPerson


@DATASETS.register_module()
class HazyDetDataset(ReaderDataset):
    reader_type = HazyDet
    METAINFO: ClassVar = dict(classes=HAZYDET_CLASSES)


@DATASETS.register_module()
class COCOFormatDataset(ReaderDataset):
    reader_type = Coco


@DATASETS.register_module()
class YOLOFormatDataset(ReaderDataset):
    reader_type = Yolo


@DATASETS.register_module()
class VOCFormatDataset(ReaderDataset):
    reader_type = PascalVoc


@DATASETS.register_module()
class CVATFormatDataset(ReaderDataset):
    reader_type = Cvat


@DATASETS.register_module()
class LabelMeFormatDataset(ReaderDataset):
    reader_type = LabelMe


@DATASETS.register_module()
class DOTAFormatDataset(ReaderDataset):
    reader_type = Dota


DATASET_TYPES = {dataset.reader_type: dataset for dataset in ReaderDataset.__subclasses__()}
