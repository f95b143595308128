"""A friend across the network, as the window knows one. Any mode can use it."""
