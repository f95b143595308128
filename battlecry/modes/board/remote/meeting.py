"""In the window: one game after another."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from battlecry.content.terrain import HEIGHT
from battlecry.modes.board.parlour import Parlour
from battlecry.modes.board.remote.turns import Turns, agree_on_opening
from battlecry.modes.board.rules.duels import look_for
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.position import opening
from battlecry.modes.board.rules.squares import DARK, LIGHT
from battlecry.modes.board.scenes.board import BoardScene
from battlecry.modes.board.scenes.friend import Friend
from battlecry.modes.board.scenes.how_to import HowToScene
from battlecry.modes.board.scenes.pieces import Troop
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.net.messages import Opening, Press
from battlecry.net.wishes import Wishes
from battlecry.ui.company.company import Company, Phase
from battlecry.ui.company.rematch import awaiting

_ENDING_SIGN_PX = HEIGHT // 2 - 24


class Meeting:
    def __init__(self, parlour: Parlour, company: Company, seed: int) -> None:
        """The keys are those of this side's profile, and the look is that of the host's."""
        self._parlour, self._company, self._stage, self._link = parlour, company, company.stage, company.link
        self._profile = replace(parlour.profile, light=None, dark=None, duels="fought", first=LIGHT)
        self._seed = seed
        self._stage.use_keyring(parlour)
        company.script = self._run()

    def _run(self) -> Iterator[None]:
        while True:
            wishes = Wishes(self._link)
            scene = self._begin((yield from self._agree()), wishes)
            self._company.phase = Phase.PLAYING
            while not (scene.is_over and self._link.audit.agreed):
                self._call_to_duel()
                yield
            yield from awaiting(self._company, wishes, _ENDING_SIGN_PX)
            self._seed += 1

    def _agree(self) -> Generator[None, None, Opening]:
        look = look_for(self._seed, self._profile.look)
        while (begun := agree_on_opening(self._link, self._seed, look)) is None:
            yield
        return begun

    def _begin(self, begun: Opening, wishes: Wishes) -> BoardScene:
        stage, parlour, company, kit = self._stage, self._parlour, self._company, self._parlour.kit
        game, profile = Game(kit.book, Standing(opening(kit.book, begun.seed))), replace(self._profile, look=begun.look)
        friend = Friend(company, DARK if self._link.hosts else LIGHT, Turns(self._link, game))

        def again() -> None:
            if company.stand_in:
                parlour.play_unsaved(friend.replaced_in(profile))
            else:
                wishes.make()

        look = parlour.look(profile)
        scene = BoardScene(
            Sitting(stage, kit, Troop(stage, kit), look, profile, game, company.leave, again, False, friend)
        )
        stage.show(scene)
        parlour.teach_once(look)
        return scene

    def _call_to_duel(self) -> None:
        """Reading the rules holds the board still, which is no matter until the friend waits in a duel."""
        if isinstance(top := self._stage.scenes[-1], HowToScene) and self._link.has_anywhere(Press):
            self._stage.close(top)
