"""One thread for small matrices."""

from contextlib import AbstractContextManager
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """BLAS starts a thread for each core. On our matrices they gain nothing, and spin while Python runs."""
    return _libraries().limit(limits=1, user_api="blas")
