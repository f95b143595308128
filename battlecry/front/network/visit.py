"""From the lobby to a friend, by hosting or by joining, and on into the host's mode."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from battlecry.content.level import Level
from battlecry.content.races import Race
from battlecry.front.network.lobby import NetworkScene
from battlecry.front.network.waiting import HostingScene, JoiningScene
from battlecry.modes.arena.remote import meeting as arena
from battlecry.modes.arena.venue import Venue
from battlecry.modes.board.parlour import Parlour
from battlecry.modes.board.remote import meeting as board
from battlecry.modes.board.rules.kit import sound_kit
from battlecry.modes.remote_data import data_for
from battlecry.net.address import Address, parse_address
from battlecry.net.call import Call
from battlecry.net.door import Door
from battlecry.net.habits import Habits
from battlecry.net.link import Link
from battlecry.net.sockets import Sockets
from battlecry.net.trouble import TroubleError
from battlecry.ui.company.company import Company


class Visit:
    def __init__(self, venue: Venue, seed: int) -> None:
        self._venue, self._stage, self._seed = venue, venue.stage, seed
        self.party: Sequence[Race] = ()
        self.level: Level | None = None
        """Those of the first battle, if they are known."""
        self._network = venue.stage.network or Sockets()
        self._kit = sound_kit(venue.catalogue, venue.stage.notices.skipped)
        self.habits = Habits.kept_by(venue.stage.keeper)
        self.bind = self.hosts_code = ""
        """Those of the command line, which hold for every hosting until the game is closed."""
        self.code = ""
        """To join with. Each hosting has a new one, so it is not saved."""

    def show(self, trouble: TroubleError | None = None) -> None:
        stage = self._stage
        stage.use_keyring(None)
        stage.couch.players = []
        if trouble:
            stage.notices.terminal(trouble)
            stage.audio.play("refused")
        stage.show(NetworkScene(stage, self, self._venue.leave, trouble))
        stage.audio.music("title")

    def remember(self, **habits: Any) -> None:
        self.habits = replace(self.habits, **habits)
        self._stage.keeper.save(Habits.FILE, self.habits)

    def host(self) -> None:
        mode, place = self.habits.mode, Address(self.bind, self.habits.port)
        try:
            self.await_friend(Door(self._network, place, mode, data_for(self._kit, mode), self.hosts_code))
        except TroubleError as trouble:
            self.show(trouble)

    def await_friend(self, door: Door) -> None:
        self.remember(joins=False, mode=door.mode)
        self._stage.show(HostingScene(self._stage, self._network, door, self._meet, self.show))
        self._stage.audio.music("title")

    def join(self) -> None:
        self.remember(joins=True)
        try:
            call = Call(self._network, parse_address(self.habits.address), data_for(self._kit), self.code)
        except TroubleError as trouble:
            self.show(trouble)
        else:
            self._stage.show(JoiningScene(self._stage, self._network, call, self._meet, self.show))
            self._stage.audio.music("title")

    def _meet(self, link: Link) -> None:
        company = Company(self._stage, link, self.show)
        if link.mode == "arena":
            arena.Meeting(self._venue, company, self.party, self.level)
        else:
            parlour = Parlour(self._stage, self._venue.catalogue, self._seed, self._venue.leave, self._kit)
            board.Meeting(parlour, company, self._seed)
        self._seed, self.party, self.level = self._venue.new_seed(), (), None
