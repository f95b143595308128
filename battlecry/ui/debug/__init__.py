"""The debug overlay. Unlike the rest of the picture it reads the live battle, and it never writes to it."""
