"""Draws the pictures under data/ from typed grids and lit shapes, in one palette."""
