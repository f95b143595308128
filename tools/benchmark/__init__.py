"""Ratios of speed and memory, each with both its sides measured in turns: `python -m tools.benchmark [ROW ...]`."""
