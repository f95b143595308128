"""The tutorial: seven lessons on one field."""
