"""What the judgment head gives."""

from lawpipes.ml.prediction.head import Scores

__all__ = ["Scores"]
