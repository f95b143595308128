"""The screens that lead to a friend across the network."""
