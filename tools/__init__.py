"""What makes the art and measures the game. Not shipped."""
