"""Changed ground, as an image to lay over the photo."""

import numpy as np
from PIL import Image
from scipy import ndimage

CLEAR, FILL, EDGE = range(3)
# No rock is cyan, and the confidence layer is magenta. The dark edge holds the shape against white quartz.
PALETTE = bytes([0, 0, 0, 0, 255, 255, 0, 40, 48])
EDGE_PIXELS = 2


def highlight(is_changed: np.ndarray) -> Image.Image:
    inside = ndimage.binary_erosion(is_changed, iterations=EDGE_PIXELS, border_value=1)
    # A sliver has no inside, and keeps the colour instead of being all edge.
    is_edge = ndimage.binary_dilation(inside, iterations=EDGE_PIXELS, mask=is_changed) & ~inside
    image = Image.fromarray(np.select([is_edge, is_changed], [EDGE, FILL], CLEAR).astype(np.uint8))
    image.putpalette(PALETTE)
    image.info["transparency"] = CLEAR
    return image
