"""The arena without a window: matches, the cup, the bracket and the records."""
