import pytest
import torch

from ml_worker.domains.tiles import blend_tiles


@pytest.mark.parametrize("shape", [(1, 1), (5, 200), (32, 32), (33, 31), (150, 101)])
def test_tiles_go_back_where_they_came_from(shape: tuple[int, int]) -> None:
    image = torch.rand(3, *shape, generator=torch.Generator().manual_seed(0))
    torch.testing.assert_close(blend_tiles(image, 32, lambda tiles: tiles[:, :2]), image[:2])


def test_tiles_that_disagree_leave_no_seam() -> None:
    def one_answer_each(tiles: torch.Tensor) -> torch.Tensor:
        return torch.arange(len(tiles)).float().view(-1, 1, 1, 1).expand_as(tiles)

    row = blend_tiles(torch.zeros(1, 4, 280), 160, one_answer_each)[0, 0]
    assert (row[0], row[-1]) == pytest.approx((0, 1))
    assert row.diff().abs().max() < 0.1
