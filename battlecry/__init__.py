"""Battle Cry: two parties of fantasy characters fight in real time on one screen."""

__version__ = "0.1.0"
