"""Recording a battle, keeping it, playing it back and checking it."""
