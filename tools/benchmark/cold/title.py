"""The game, as far as its first frame."""

import sys
from typing import Any

from battlecry.cli import main
from battlecry.ui.window import Window
from tools.benchmark.cold.vitals import age

_show = Window.show


def _show_and_leave(*args: Any, **options: Any) -> None:
    _show(*args, **options)
    print(age())
    sys.exit()


if __name__ == "__main__":
    Window.show = _show_and_leave  # type: ignore[method-assign]
    sys.exit(main([]))
