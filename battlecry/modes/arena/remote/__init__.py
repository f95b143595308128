"""Arena battles against a friend across the network. The host has party 1."""
