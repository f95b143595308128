import pytest

from battlecry.cli import main


@pytest.fixture
def run(capsys):
    def run(command, *more, status=0):
        assert main([*command.split(), *map(str, more)]) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return run
