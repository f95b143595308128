"""The computer player and the aiming aid: they read a battle, and return Commands."""
