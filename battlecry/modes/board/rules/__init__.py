"""The board game without a window."""
