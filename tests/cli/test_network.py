"""Two processes on loopback. `python -m tools.matches` plays a hundred matches this way."""

import json
import socket
from pathlib import Path

import pytest

from battlecry.battle.engine import Battle
from battlecry.net.handshake import GREETING
from battlecry.net.messages import framed
from battlecry.net.sockets import Sockets
from tools.matches import hosting, running
from tools.relay import Relay

_MOST_SECONDS = 120
_QUICK = "--party", "dragon", "--autoplay", "hard"


@pytest.fixture
def play(tmp_path):
    def play(hosts, guests, cuts_at=(), meanwhile=lambda host, port: None):
        with hosting(tmp_path / "host", *hosts) as (host, port), Relay(port) as relay:
            meanwhile(host, port)
            relay.cuts_at = list(cuts_at)
            with running(tmp_path / "guest", "join", f"127.0.0.1:{relay.port}", *guests) as guest:
                sides = guest.ended(_MOST_SECONDS), host.ended(_MOST_SECONDS)
        assert relay.connections - 1 == sides[0].errors.count("for it to come back") == len(cuts_at)
        return sides[::-1]

    return play


def test_battles_end_alike_on_both_sides_and_cuts_and_strangers_change_nothing(play, run, tmp_path):
    def strangers(host, port):
        for data, words in (
            (b"GET / HTTP/1.1\r\n\r\n", "not a message of Battle Cry"),
            (framed(GREETING)[:9], "in the middle of a message"),
        ):
            with socket.create_connection(("127.0.0.1", port)) as stranger:
                stranger.sendall(data)
            told = host.error_line()
            assert "a caller at 127.0.0.1 was turned away" in told
            assert words in told

    hosts, guests = (*_QUICK, "--level", "joust", "--seed", 7), ("--party", "troll", "--autoplay", "hard")
    host, guest = play((*hosts, "--matches", 2), guests)
    assert (host.status, guest.status, guest.errors, host.lines) == (0, 0, "", guest.lines)
    assert [(line["seed"], line["level"], line["ending"]) for line in host.lines] == [
        (7, "joust", "defeat"),
        (8, "joust", "defeat"),
    ]
    assert [party["members"][0]["race"] for party in host.lines[0]["parties"]] == ["dragon", "troll"]
    for side in ("host", "guest"):
        replay = max((tmp_path / side / "replays").glob("*.autoplay.replay"))
        assert json.loads(run("replay --verify --json", replay)) == host.lines[1]
    assert [side.lines for side in play(hosts, guests, (1001, 3003), strangers)] == [host.lines[:1]] * 2


def test_a_game_on_the_board_ends_alike(play, tmp_path):
    for side in ("host", "guest"):
        (tmp_path / side / "data").mkdir(parents=True)
        (tmp_path / side / "data/board.toml").write_text("[board]\nquiet_turns = 3\n")
    host, guest = play(("board", "--autoplay", "easy"), ("--autoplay", "medium"))
    assert (host.status, guest.status, host.lines) == (0, 0, guest.lines)
    assert list(host.lines[0]) == ["seed", "winner", "ending", "turns", "duels", "spells", "hash"]
    assert len(list((tmp_path / "guest/replays").iterdir())) == host.lines[0]["duels"] > 0


def test_the_handshake_refuses_by_name(play, run, home, tmp_path):
    def wrong_guests(host, port):
        join = f"join 127.0.0.1:{port} --autoplay easy --code"
        assert "the join code is wrong" in run(join, "other", status=1)
        spells = home("data/spells.toml", "[spell.fire]\ncost = 1\n")
        assert "the two games differ in data/spells.toml;" in run(join, "OPEN-SESAME", status=1)
        spells.unlink()

    run("level new", tmp_path / "glade.tmx")
    hosts = *_QUICK, "--level", tmp_path / "glade.tmx", "--code", "opensesame"
    for side in play(hosts, (*_QUICK, "--code", "open sesame"), meanwhile=wrong_guests):
        assert (side.status, side.lines) == (1, [])
        assert 'battlecry: only the host has the level "glade"; copy it' in side.errors.splitlines()[-1]


def test_a_desync_ends_both_with_the_folder_of_its_evidence(run, home, tmp_path, monkeypatch):
    honest = Battle.spelled
    monkeypatch.setattr(Battle, "spelled", lambda battle: honest(battle) + "!" * (battle.tick >= 120))
    with hosting(tmp_path / "host", *_QUICK) as (host, port):
        errors = run(f"join 127.0.0.1:{port}", *_QUICK, status=1), (hosts := host.ended(_MOST_SECONDS)).errors
    assert (hosts.status, hosts.lines) == (1, [])
    for error, side in zip(errors, ("guest", "host"), strict=True):
        folder, words = error.split(": ", 1)
        assert words.startswith("the two games no longer agree")
        assert {path.name for path in Path(folder).iterdir()} == {"host.txt", "guest.txt", f"{side}.replay"}
        assert "tick 120" in Path(folder, "guest.txt").read_text()


def test_a_port_in_use_and_a_refused_connection_are_explained(run, monkeypatch):
    monkeypatch.setattr("battlecry.cli.join.PATIENCE_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use; choose another" in run("host --bind 127.0.0.1 --port", port, status=1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert run("join --autoplay easy", address, status=1).startswith(f"battlecry: {address} ")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("host bord", 'did you mean "board"?'),
        ("host --port 70000", "from 0 to 65535"),
        ("host --json", "add --autoplay"),
        ("host --matches 2", "add --autoplay"),
        ("host --code -", "no join code"),
        ("host --party dragn", 'did you mean "dragon"?'),
        ("host --level hils", 'did you mean "hills"?'),
        ("host board --party elf", "only for the arena"),
        ("join 127.0.0.1:port", "is not an address"),
        ("join 127.0.0.1 --autoplay herd", 'did you mean "hard"?'),
        ("join", "there is no address to join"),
    ],
)
def test_wrong_usage_opens_no_socket(run, home, monkeypatch, command, words):
    for way in ("listen", "dial"):
        monkeypatch.setattr(Sockets, way, lambda *_: pytest.fail("it went to the network"))
    assert words in run(command, status=2)
