"""Tools for working on Pocket Sleuth. They need a checkout, and are not in the wheel."""

from pocket_sleuth import DEVICE_ROOT as CHECKOUT

__all__ = ["CHECKOUT"]
