"""Tiled maps, read through PyTMX. Nothing here knows the conventions of a level."""
