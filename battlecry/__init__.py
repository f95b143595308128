"""Battle Cry: two parties of fantasy characters fight in real time on one screen."""

import os

__version__ = "0.1.0"

# pygame greets on standard output when imported, even by PyTMX, which would spoil every --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
