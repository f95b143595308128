"""What blows, spells, weapons, bonuses and traits do to a fighter."""
