import gc

import pytest

import pocket_sleuth  # noqa: F401  (puts the device's folders on sys.path)


@pytest.fixture(autouse=True, scope="module")
def _spare_the_collector():
    """The game collects garbage before each case, which need not look through all of pytest."""
    gc.collect()
    gc.freeze()
