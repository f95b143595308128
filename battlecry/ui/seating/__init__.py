"""Who sits where, with which device."""
