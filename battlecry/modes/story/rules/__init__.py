"""The story's rules, which need no window."""
