"""What MEM-YOLO11 adds to YOLO11. Importing this package registers it."""

from mem_yolo.elfr import ELFR, ELFRNeck, SPDConv
from mem_yolo.mfee import MFEE, C3k2_MFEE, EdgeEnhancer
from mem_yolo.mrfe import CRU, MRFE, SRU, MRFEHeadModule
from mem_yolo.omni_kernel import OmniKernel
