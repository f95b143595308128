"""The picture of a battle. It reads the battle, and never changes it."""
