import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

# Before anything is imported: no test may need a display, or see the files of whoever runs it.
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
_EMPTY_HOME = tempfile.TemporaryDirectory()
os.environ["BATTLECRY_HOME"] = _EMPTY_HOME.name

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Writes files into a user folder of the test's own."""
    monkeypatch.setenv("BATTLECRY_HOME", str(tmp_path))

    def write(relative, text):
        path = tmp_path / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write
