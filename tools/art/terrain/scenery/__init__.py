"""Upright things, which the game sorts with the characters."""
