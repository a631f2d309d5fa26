"""Label Studio's brush: the red, green, blue and alpha bytes of the whole photo, as runs packed bit by bit."""

import io

import numpy as np

from lithoface.common.errors import Refusal
from lithoface.exchange.entries import Pixels
from lithoface.exchange.patches import Patch
from lithoface.exchange.runs import DAMAGED
from lithoface.geometry.document import Size

CHANNELS = 4


def brushed(data: bytes) -> Pixels:
    def pixels(size: Size) -> Patch:
        alpha = _alpha(data, size[0] * size[1]).reshape(size[::-1])
        # A stroke's rim is blended, and some versions paint at less than full strength.
        return Patch(0, 0, alpha > alpha.max() // 2)

    return pixels


def _alpha(data: bytes, area: int) -> np.ndarray:
    bits = io.BytesIO((np.unpackbits(np.frombuffer(data, np.uint8)) + ord("0")).tobytes())

    def take(count: int) -> int:
        if len(digits := bits.read(count)) < count:
            raise Refusal(DAMAGED)
        return int(digits, 2)

    total, word = take(32), take(5) + 1
    length_bits = [take(4) + 1 for _ in range(4)]
    if total != area * CHANNELS or word > 8:
        raise Refusal(DAMAGED)
    alpha, place = np.zeros(area, np.uint8), 0
    while place < total:
        is_repeated = take(1)
        end = place + 1 + take(length_bits[take(2)])
        if end > total:
            raise Refusal(DAMAGED)
        # Alpha is the last of a pixel's four bytes.
        alpha[place // CHANNELS : end // CHANNELS] = (
            take(word) if is_repeated else [take(word) for _ in range(place, end)][-(place + 1) % CHANNELS :: CHANNELS]
        )
        place = end
    return alpha
