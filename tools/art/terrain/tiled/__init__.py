"""Writes Tiled's XML formats."""
