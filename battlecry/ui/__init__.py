"""The window, the devices, and everything that is drawn."""
