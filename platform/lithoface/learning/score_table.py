from typing import Any


def score_table(scores: dict[str, Any]) -> str:
    """Named scores, as text for a terminal."""
    width = max((len(each["name"]) for each in scores["domains"] + scores["objects"]), default=0) + 8
    lines = []
    if scores["domains"]:
        rows = [*scores["domains"], {"name": "mean", "iou": scores["miou"], "dice": scores["dice"]}]
        lines.append(f"{'domain':{width}}  IoU   Dice")
        lines += [f"{row['name']:{width}}{row['iou']:.3f}  {row['dice']:.3f}" for row in rows]
    if scores["objects"]:
        rows = [*scores["objects"], {"name": "mean", "ap50": scores["map50"]}]
        lines.append(f"{'object':{width}}AP@0.5")
        lines += [f"{row['name']:{width}}{row['ap50']:.3f}" for row in rows]
    if scores["reliability"]:
        lines.append(f"Confidence is off by {scores['reliability']['ece']:.3f} on average.")
    return "\n".join(lines)
