import re
from pathlib import Path


def script_in(page):
    """The one Python script on a page of the docs."""
    [script] = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs" / page).read_text("utf-8"), re.S)
    return script
