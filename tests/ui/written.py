from unittest.mock import Mock


def written(stage, draw):
    """All that `draw` writes with the stage's pen, before any wrapping."""
    pen, stage.pen = stage.pen, Mock(wraps=stage.pen)
    draw()
    calls, stage.pen = stage.pen.method_calls, pen
    return [args[1] for name, args, _ in calls if name in ("write", "paragraph", "headline")]
