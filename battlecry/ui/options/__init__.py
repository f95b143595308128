"""The screens on which settings and controls are changed."""
