"""Runs the same batches through the same `Worker` on Ray Data. The cluster both reads and processes them."""

import logging
import os
import pickle
import site
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lawpipes.batch.worker import Batch, Item, Position, Source, batches
from lawpipes.extras import needs_extra
from lawpipes.io.inputs import Input, Reader

LOCAL = "local"
# One task reads a share of the files. Large files get a task each.
SHARE_FILES = 512
SHARE_BYTES = 8_000_000
BATCHES_PER_TASK = 4
BLOCK_BYTES = 8_000_000


def on_ray(
    worker: Callable[[Batch], list[Item]],
    files: Sequence[Source],
    reader: Reader,
    start: Position,
    address: str,
    cpus: int | None,
) -> Iterator[list[Item]]:
    with _connection(address, cpus) as ray:
        context = ray.data.DataContext.get_current().copy()
        context.execution_options.preserve_order = True
        context.target_max_block_size = BLOCK_BYTES
        context.enable_progress_bars = False
        # Our objects travel pickled, since Arrow could hold passed-through columns only with one schema.
        shares = [{"share": pickle.dumps(share)} for share in _shares(files, start.file)]
        with ray.data.DataContext.current(context):
            dataset = (
                ray.data.from_items(shares, override_num_blocks=len(shares))
                .flat_map(partial(_read, reader, start))
                .repartition(target_num_rows_per_block=BATCHES_PER_TASK)
                .map(partial(_process, worker))
            )
            for row in dataset.iter_rows():
                yield pickle.loads(row["done"])


def _shares(files: Sequence[Source], first: int) -> Iterator[tuple[int, Sequence[Source]]]:
    size = 0
    for end, file in enumerate(files[first:], first + 1):
        if isinstance(file, Input):
            size += file.size
        elif os.path.isfile(file.path):
            size += os.path.getsize(file.path)
        if end - first == SHARE_FILES or size >= SHARE_BYTES or end == len(files):
            yield first, files[first:end]
            first, size = end, 0


def _read(reader: Reader, start: Position, row: dict[str, bytes]) -> Iterator[dict[str, bytes]]:
    first_index, files = pickle.loads(row["share"])
    for batch in batches(files, reader, start, first_index):
        yield {"batch": pickle.dumps(batch)}


def _process(worker: Callable[[Batch], list[Item]], row: dict[str, bytes]) -> dict[str, bytes]:
    return {"done": pickle.dumps(worker(pickle.loads(row["batch"])))}


@contextmanager
def _connection(address: str, cpus: int | None) -> Iterator[Any]:
    """A connection that the caller has already made is used, and left open."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    if address == LOCAL:
        # Ray then listens on the loopback interface only.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    with needs_extra("ray", "Running on Ray"):
        import ray.data
    if ray.is_initialized():
        yield ray
        return
    start = partial(ray.init, address, logging_level=logging.ERROR, log_to_driver=False)
    if address == LOCAL:
        with _no_cloud_detection(_ray_home().name):
            start(num_cpus=cpus, include_dashboard=False)
    else:
        start()
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    try:
        yield ray
    finally:
        ray.shutdown()


@cache
def _ray_home() -> TemporaryDirectory[str]:
    """It lasts as long as the process, which goes on using the access token that Ray saves there."""
    return TemporaryDirectory(prefix="lawpipes-")


@contextmanager
def _no_cloud_detection(home: str) -> Iterator[None]:
    """A new Ray asks the clouds' metadata servers where it runs, even with usage statistics off.

    Only a launch configuration in the home folder stops that, so its processes get a home that has one.
    """
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    changes = {"PYTHONUSERBASE": site.getuserbase(), "HOME": home, "USERPROFILE": home}
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in changes:
            del os.environ[name]
        os.environ.update(before)
