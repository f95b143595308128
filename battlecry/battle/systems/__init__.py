"""The systems, and the rules that they share. schedule.py puts them in order."""
