"""The fine-tuning example, on a tiny BERT of its own in place of the download."""

import importlib.util
import re
import runpy
import string
from pathlib import Path

import pytest

pytestmark = pytest.mark.tools

EXAMPLE = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "fine_tune.py"))


@pytest.mark.skipif(not importlib.util.find_spec("keras_hub"), reason="needs keras_hub")
def test_both_runs_reach_the_same_loss(tmp_path, monkeypatch, capsys, native_calls):
    models = EXAMPLE["import_keras_hub"]().models
    letters = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters]
    models.BertTokenizer(words, lowercase=True).save_to_preset(tmp_path)
    models.BertBackbone(len(words), 1, 2, 16, 32).save_to_preset(tmp_path)

    monkeypatch.setattr("sys.argv", ["fine_tune.py", "--preset", str(tmp_path), "--steps", "3"])
    with native_calls():
        EXAMPLE["main"]()
    found = re.findall(r"(\w+) +\d+ ms a step; held out: loss (\S+),", capsys.readouterr().out)
    losses = {name: float(loss) for name, loss in found}
    assert losses["on"] == pytest.approx(losses["off"], abs=1e-3)
