"""The one renderer that every word goes through."""
