"""Light and Dark: a board game whose captures are duels."""
