import torch


def domain_loss(logits: torch.Tensor, classes: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """Cross-entropy plus soft Dice, each with a weight for every pixel.

    Dice counts every domain in the batch alike, so that a thin vein is not given up for the rock around it.
    """
    log_probability = logits.log_softmax(dim=1)
    log_of_truth = log_probability.gather(1, classes[:, None])[:, 0]
    cross_entropy = -(log_of_truth * weights).sum() / weights.sum().clamp(min=1)

    zeros = logits.new_zeros(logits.shape[1])
    true = zeros.index_add(0, classes.flatten(), weights.flatten())
    shared = zeros.index_add(0, classes.flatten(), (log_of_truth.exp() * weights).flatten())
    predicted = (log_probability.exp() * weights[:, None]).sum(dim=(0, 2, 3))
    present = true > 0
    dice_loss = ((1 - 2 * shared / (true + predicted).clamp(min=1)) * present).sum() / present.sum().clamp(min=1)
    return cross_entropy + dice_loss
