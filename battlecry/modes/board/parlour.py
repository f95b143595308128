"""The way through the mode: from the lobby into a game and back, with the profiles and their saves."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from battlecry.content.bindings import Bindings
from battlecry.content.catalogue import Catalogue
from battlecry.core.errors import NewerError, report
from battlecry.modes.board.rules.duels import look_for
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import Kit, sound_kit
from battlecry.modes.board.rules.position import opening
from battlecry.modes.board.rules.profiles import LONGEST_NAME, Profile, Profiles
from battlecry.modes.board.rules.saves import BoardSave
from battlecry.modes.board.rules.squares import LIGHT
from battlecry.modes.board.rules.turns import verdict
from battlecry.modes.board.scenes.board import BoardScene
from battlecry.modes.board.scenes.how_to import HowToScene
from battlecry.modes.board.scenes.lobby import LobbyScene
from battlecry.modes.board.scenes.looks import Look
from battlecry.modes.board.scenes.pieces import Troop
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.ui.devices.couch import Player
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.buttons import Choice
from battlecry.ui.widgets.naming import NamingScene
from battlecry.ui.widgets.question import QuestionScene


class Parlour:
    def __init__(
        self, stage: Stage, catalogue: Catalogue, seed: int, leave: Callable[[], object], kit: Kit | None = None
    ) -> None:
        self._stage, self._seed, self._leave = stage, seed, leave
        self.kit = kit or sound_kit(catalogue, stage.notices.skipped)
        self.profiles = Profiles.kept_by(stage.keeper)
        self._look: Look | None = None
        self._unwritten: dict[int, Standing] = {}
        """By profile: what the disk refused, so that at least a visit to the lobby loses nothing."""

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    def show(self) -> None:
        stage = self._stage
        stage.couch.players = []
        stage.use_keyring(self)
        stage.show(LobbyScene(stage, self, self._go_back))
        stage.audio.music("board")

    def play_unsaved(self, profile: Profile) -> None:
        self._stage.use_keyring(self)
        self._sit(profile, self._opening(profile), saved=False)

    def look(self, profile: Profile | None = None, seed: int | None = None) -> Look:
        name = look_for(self._seed if seed is None else seed, (profile or self.profile).look)
        if self._look is None or self._look.name != name:
            self._look = Look(self._stage.art, name, self._stage.notices.skipped)
        return self._look

    def teach_once(self, look: Look, then: Callable[[], object] = lambda: None) -> None:
        """Before the first game of all, the rules are shown."""
        if self.profiles.taught:
            then()
        else:
            self._keep(replace(self.profiles, taught=True))
            self._stage.open(HowToScene(self._stage, self.kit, look, then))

    def choose(self, profile: Profile) -> None:
        self._keep(self.profiles.choosing(profile))

    def bindings(self) -> Bindings:
        return self.profile.bound(self._stage.settings.bindings)

    def rebind(self, bindings: Bindings) -> None:
        own = {device: dict(layout) for device, layout in bindings.items()}
        self.choose(replace(self.profile, bindings=None if own == self._stage.settings.bindings else own))

    def rename(self) -> None:
        self._name(self.profile)

    def choices(self) -> list[Choice]:
        stage, standing = self._stage, self._unfinished()
        choices = [Choice("resume", lambda: self._sit(self.profile, standing), "board_continue")] if standing else []
        choices += [
            Choice("board", lambda: self._ask("board_new", self._begin) if standing else self._begin(), "board_new"),
            Choice("how_to", lambda: stage.open(HowToScene(stage, self.kit, self.look()))),
        ]
        if number := self.profiles.free_number:
            choices.append(Choice("parties", lambda: self._name(Profile(number)), "new_profile"))
        if len(self.profiles.all) > 1:
            choices.append(Choice("friend_leaves", lambda: self._ask("delete_profile", self._delete), "delete_profile"))
        return choices

    def news(self) -> str:
        say, found, standing = self._stage.say, self._save().read(), self._unfinished()
        if found.fault:
            report(found.fault)
            file = Path(found.fault.file or "").name
            kind = "newer" if isinstance(found.fault, NewerError) else "locked" if found.locked else "damaged"
            return say(f"board_save.{'previous' if standing and not found.locked else kind}", file=file)
        return (
            say("board_save.waiting", number=standing.position.turns // 2 + 1) if standing else say("board_save.none")
        )

    def _save(self) -> BoardSave:
        return BoardSave(self._stage.keeper, self.kit.book, self.profile.number)

    def _unfinished(self) -> Standing | None:
        found = self._save().read()
        standing = self._unwritten.get(self.profile.number) or found.progress or found.previous
        return None if standing is None or verdict(self.kit.book, standing.position) else standing

    def _write(self, standing: Standing) -> None:
        self._unwritten.pop(self.profile.number, None)
        if not self._save().write(standing):
            self._unwritten[self.profile.number] = standing

    def _keep(self, profiles: Profiles) -> None:
        self.profiles = profiles
        self._stage.keeper.save(Profiles.FILE, profiles)
        self._stage.use_keyring(self)

    def _opening(self, profile: Profile) -> Standing:
        self._seed += 1
        return Standing(opening(self.kit.book, self._seed - 1, profile.first))

    def _begin(self) -> None:
        def sit() -> None:
            self._sit(self.profile, self._opening(self.profile))

        if self.profile.players.people:
            self.teach_once(self.look(), sit)
        else:
            sit()

    def _sit(self, profile: Profile, standing: Standing, saved: bool = True) -> None:
        stage = self._stage
        self._seat(profile)
        game = Game(self.kit.book, standing, self._write) if saved else Game(self.kit.book, standing)
        if saved:
            self._write(standing)

        def again() -> None:
            self._sit(profile, self._opening(profile), saved)

        look, is_saved = self.look(profile, standing.position.seed), saved and profile.number not in self._unwritten
        stage.show(
            BoardScene(
                Sitting(stage, self.kit, Troop(stage, self.kit), look, profile, game, self.show, again, is_saved)
            )
        )

    def _seat(self, profile: Profile) -> None:
        """Whoever's device is missing or taken gets a free one."""
        couch = self._stage.couch
        couch.players = [Player(side, None) for side in profile.players.people]
        for player in couch.players:
            wanted = profile.light_device if player.party == LIGHT else profile.dark_device
            player.device = next((it for it in couch.free_devices() if it.name == wanted), None)
        for player in couch.vacant:
            player.device = couch.free_devices()[0]

    def _name(self, profile: Profile) -> None:
        def named(name: str) -> None:
            self.choose(replace(profile, name=name))
            self.show()

        self._stage.open(NamingScene(self._stage, self._stage.say("board.name"), profile.name, LONGEST_NAME, named))

    def _delete(self) -> None:
        self._save().remove()
        self._unwritten.pop(self.profile.number, None)
        self._keep(self.profiles.without_current())
        self.show()

    def _ask(self, question: str, act: Callable[[], object]) -> None:
        answers = [Choice("back", lambda: None, "keep"), Choice("discard", act, question)]
        self._stage.open(QuestionScene(self._stage, question, answers))

    def _go_back(self) -> None:
        self._stage.use_keyring(None)
        self._leave()
