"""The story's screens. None knows what follows it."""
