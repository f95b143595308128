"""The board game in the window."""
