"""The camera's motion, as the map from the first frame's ground to each later frame."""

import cv2
import numpy as np

FLOW_WIDTH = 480
CORNERS, MIN_CORNERS = 160, 10
# A new keyframe is taken when only this share of the last one's corners is left, or it is this many frames old.
KEPT_SHARE, MAX_AGE = 0.6, 45
TOLERANCE = 0.8  # pixels at FLOW_WIDTH
OPTICAL_FLOW = dict(winSize=(15, 15), maxLevel=3, criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03))


def project(matrix: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Apply a homography to (..., 2) points or to (..., 3) directions. What lies behind the camera is NaN."""
    moved = points @ matrix.T if points.shape[-1] == 3 else points @ matrix[:, :2].T + matrix[:, 2]
    return moved[..., :2] / np.where(moved[..., 2:] > 1e-9, moved[..., 2:], np.nan)


def boxes_to_points(boxes: np.ndarray) -> np.ndarray:
    """(n, 3, 2): the centers, and the middles of the right and lower sides. A hull of corners would grow in a turn."""
    centers, halves = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) / 2
    return centers[:, None] + halves[:, None] * np.array([[0, 0], [1, 0], [0, 1]])


def points_to_boxes(points: np.ndarray) -> np.ndarray:
    halves = np.hypot(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])
    return np.hstack([points[:, 0] - halves, points[:, 0] + halves])


class CameraMotion:
    """Follows corners by optical flow. Each frame is fitted to a keyframe, so error adds up only from one to the next.

    Attributes:
        matrix: The homography from the first frame's pixels to the latest frame's.
        step: The (2, 3) similarity to the latest frame, from the one at which `estimate` was last called.
        losses: How often too little of the ground could be followed, and the camera was taken to stand still.
    """

    def __init__(self) -> None:
        self.matrix, self.losses = np.eye(3), 0
        self.step: np.ndarray = np.eye(2, 3)
        self.gray: np.ndarray | None = None

    def estimate(self, *_: object) -> np.ndarray:
        """What BoT-SORT asks of its camera-motion compensation."""
        step, self.step = self.step, np.eye(2, 3)
        return step

    def update(self, bgr: np.ndarray) -> None:
        gray, self.zoom = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), 1.0
        while gray.shape[1] > 1.5 * FLOW_WIDTH:  # its pixel centers stay at whole multiples
            gray, self.zoom = cv2.pyrDown(gray), self.zoom / 2
        previous, self.gray = self.gray, gray
        if previous is None or previous.shape != gray.shape or not self._follow(previous, gray):
            self.losses += previous is not None
            self._take_keyframe(gray)
        elif len(self.corners) < KEPT_SHARE * self.first_count or self.age >= MAX_AGE:
            self._take_keyframe(gray)

    def _take_keyframe(self, gray: np.ndarray) -> None:
        # Corners all over the frame: a few busy vehicles must not outvote the ground.
        corners = cv2.goodFeaturesToTrack(gray, CORNERS, 0.003, max(gray.shape) / 24)
        self.corners = np.empty((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)
        self.in_keyframe, self.keyframe_matrix, self.first_count, self.age = (
            self.corners,
            self.matrix,
            len(self.corners),
            0,
        )

    def _follow(self, previous: np.ndarray, gray: np.ndarray) -> bool:
        if len(self.corners) < MIN_CORNERS:
            return False
        moved, found, _ = cv2.calcOpticalFlowPyrLK(previous, gray, self.corners, None, **OPTICAL_FLOW)  # type: ignore[call-overload]
        rows = np.flatnonzero((found.ravel() > 0) & ((moved > 4) & (moved < np.array(gray.shape[::-1]) - 5)).all(1))
        if len(rows) < MIN_CORNERS:
            return False
        step = cv2.estimateAffinePartial2D(self.corners[rows], moved[rows], ransacReprojThreshold=2 * TOLERANCE)[0]
        source, target = self.in_keyframe[rows], moved[rows]
        similarity, few = cv2.estimateAffinePartial2D(source, target, ransacReprojThreshold=TOLERANCE)
        if step is None or similarity is None:
            return False
        # A homography's noise adds up to a tilt, so it is used only where the view has one.
        fit, inliers = np.vstack([similarity, (0, 0, 1)]), few
        if few.sum() <= 0.9 * len(rows):
            homography, many = cv2.findHomography(source, target, cv2.RANSAC, TOLERANCE, maxIters=200)
            if homography is not None and few.sum() <= 0.9 * many.sum():
                fit, inliers = homography, many
        if inliers.sum() < max(MIN_CORNERS, 0.2 * len(rows)):
            return False
        scale = np.diag([self.zoom, self.zoom, 1])
        self.matrix = np.linalg.inv(scale) @ fit @ scale @ self.keyframe_matrix
        self.matrix /= np.cbrt(np.linalg.det(self.matrix))
        self.step = step / (1, 1, self.zoom) @ np.vstack([self.step, (0, 0, 1)])
        kept = np.linalg.norm(project(fit, source) - target, axis=1) < 3 * TOLERANCE
        self.corners, self.in_keyframe, self.age = target[kept], source[kept], self.age + 1
        return True
