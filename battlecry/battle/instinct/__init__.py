"""How a character acts when no player holds it."""
