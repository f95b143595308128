"""Files in, frozen dataclasses out."""
