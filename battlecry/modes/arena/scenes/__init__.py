"""The arena's screens. None of them knows which comes next."""
