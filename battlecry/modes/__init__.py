"""Ways to play. Each is one folder, and none imports another."""
