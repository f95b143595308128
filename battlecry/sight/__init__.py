"""What can be seen of a battle, as plain data. The picture reads nothing else, so a replay needs no rules."""
