"""Playing with a friend on another machine. It knows no mode and no window. docs/network.md states the protocol."""
