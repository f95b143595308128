"""The one set of parts that every menu is made of."""
