import json

import pytest


@pytest.fixture
def corpus(tmp_path):
    """Three tables of invented judgments, in which row `id` imposes `id` months, and one broken file."""
    folder = tmp_path / "corpus"
    folder.mkdir()
    for first in (1, 101, 201):
        rows = ({"id": n, "text": f"主文\n被告人を懲役{n}月に処する。"} for n in range(first, first + 100))
        (folder / f"{first:03}.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    (folder / "150.pdf").write_text("broken")
    return folder
