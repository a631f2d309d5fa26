import time
from dataclasses import replace

import numpy as np
import pytest

from ml_worker.training import Lesson, Settings, train
from tests.ml.made_up import ENCODER, SANDSTONE, SHALE, photo, quietly, source

TWIN = 8
SIZE = (256, 192)


class Judged(Exception):
    pass


def separability_of(samples, weights, folder):
    def stop(found):
        raise Judged(found)

    with pytest.raises(Judged) as stopped:
        train(Lesson(samples), Settings(time.time() + 3600, ENCODER, weights), folder, quietly, stop)
    assert not list(folder.iterdir())
    return stopped.value.args[0]


def with_shale_named(seed, class_id, **changes):
    sample = photo(seed, SIZE)
    mask = sample.mask(SIZE)
    return replace(sample, mask=source(np.where(mask == SHALE, class_id, mask).astype(np.uint8)), **changes)


def test_two_names_for_one_rock_are_found_out(weights, tmp_path):
    found = separability_of([with_shale_named(seed, (SHALE, TWIN)[seed % 2]) for seed in range(24)], weights, tmp_path)
    (*pair, share), *others = found.mix_ups()
    assert pair == [SHALE, TWIN]
    assert 0.3 < share < 0.7
    assert max(share for *_, share in others) < 0.1
    assert found.examples[SHALE, TWIN].shape == (64, 6 * 64, 3)


def test_a_domain_of_one_heading_is_not_checked_against_itself(weights, tmp_path):
    samples = [with_shale_named(seed, TWIN if seed < 3 else SHALE, group=str(seed // 3)) for seed in range(12)]
    found = separability_of(samples, weights, tmp_path)
    assert dict(zip(found.class_ids, found.confusion.any(axis=1), strict=True)) == {
        SHALE: True,
        TWIN: False,
        SANDSTONE: True,
    }


def test_one_photo_gives_no_verdict(weights, tmp_path):
    assert separability_of([photo(0)], weights, tmp_path).mix_ups() == []
