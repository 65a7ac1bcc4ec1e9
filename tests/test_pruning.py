"""What the game uses of a library stays, on its own lines, and the rest goes."""

from pocket_sleuth.pruning import prune

LIBRARY = """try:
    from typing import Tuple
except ImportError:
    pass
__repo__ = "somewhere"
CORNER = (0, 0)
CENTRE = (1, 1)

def helper():
    return CENTRE

def only_for_wrap():
    pass

def wrap(wrap):
    return only_for_wrap(wrap)

class Label:
    def __len__(self):
        return 0

    def resize(self):
        pass

    def by_name(self):
        pass

    def place(self):
        return helper()
"""


def test_only_what_is_used_however_indirectly_is_left():
    game = "from library import Label\nLabel().place()\ngetattr(Label(), 'by_name')\nwrap = 1\nwrap"
    pruned = {}
    exec(prune({"library": LIBRARY}, [game])["library"], pruned)
    assert pruned.keys() - {"__builtins__"} == {"CENTRE", "helper", "Label"}
    label = pruned["Label"]()
    assert (label.place(), len(label), label.by_name()) == ((1, 1), 0, None)
    assert not hasattr(label, "resize")
    assert pruned["helper"].__code__.co_firstlineno == 9
