"""The simulation: a Setup goes in, Commands step it, and a Result comes out. Integers only, no pygame."""
