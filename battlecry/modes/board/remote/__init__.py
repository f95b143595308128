"""Light and Dark against a friend across the network. Light hosts, and moves first."""
