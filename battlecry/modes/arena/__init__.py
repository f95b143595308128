"""The arena: two picked parties of equal class, before a crowd."""
