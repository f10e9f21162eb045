"""Temperature scaling (Guo et al., 2017), for encoders that grow overconfident on their training cases."""

import numpy as np
from thinc.api import Model

from lawpipes.ml.prediction.head import task_losses
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.scores import Logits

# From a quarter to four. Of equally good ones the first is chosen, so a task without labels keeps 1.
TEMPERATURES = sorted(2 ** np.linspace(-2, 2, 41), key=lambda temperature: abs(np.log(temperature)))


def fit_temperatures(model: Model, logits: Logits, targets: Targets) -> list[float]:
    """For each task, what to divide its logits by for the least loss on these held-out cases."""
    losses = [
        [loss for loss, _ in task_losses(model, Logits(*(task / temperature for task in logits)), targets)]
        for temperature in TEMPERATURES
    ]
    return [float(TEMPERATURES[best]) for best in np.argmin(losses, axis=0)]
