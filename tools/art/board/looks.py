"""The stones of which each setting's board is made."""

from typing import NamedTuple

from tools.art.palette import COLOUR_INDEX

# By the colour of a stone's face: its lit edge, its grain, and its edge in shade.
STONES = {
    "ro4": "white ro3 gv2",
    "ro3": "ro4 gv2 ro2",
    "gv2": "ro3 ro2 gv1",
    "gv1": "ro2 ro1 ro1",
    "ro1": "gv1 ro0 ro0",
    "sa3": "go4 sa2 sa1",
    "sa2": "du2 sa1 wo3",
    "sa1": "sa2 wo3 wo2",
    "du1": "sa2 wo3 sk1",
    "sk1": "du1 wo2 cl1",
    "wo2": "sk1 wo1 wo1",
    "wo1": "wo2 wo0 wo0",
    "mo3": "mo4 mo2 mo1",
    "mo2": "mo3 mo1 mo1",
    "mo1": "mo2 gr0 gr0",
    "gr3": "gr4 gr2 gr1",
    "gr2": "gr3 gr1 gr1",
    "gr1": "gr2 gr0 gr0",
    "st3": "white st2 st2",
    "st1": "st2 st0 st0",
    "bl3": "wa4 st2 st2",
    "wa2": "wa3 wa1 wa0",
    "wa1": "wa2 wa0 wa0",
    "wa0": "wa1 bl0 bl0",
}


class Slab(NamedTuple):
    """The colours of one square."""

    face: int
    lit: int
    grain: int
    shaded: int
    inlay: str
    """The colours of a shifting square's ornament: its line and its jewel. Empty on a fixed one."""


class Look(NamedTuple):
    """All are names of colours."""

    name: str
    faces: str
    """At the six steps of the cycle. The fixed squares are of the first and the last."""
    inlays: tuple[str, str]
    """On the three light steps and on the three dark ones."""
    gap: str
    """Between the squares."""
    kerb: str
    """Its outline, front, worn patches, top and lit edge."""

    def slabs(self) -> list[Slab]:
        """Always light, the six steps, always dark."""
        faces = self.faces.split()
        steps = [_slab(face, self.inlays[step // 3]) for step, face in enumerate(faces)]
        return [_slab(faces[0], ""), *steps, _slab(faces[-1], "")]


def _slab(face: str, inlay: str) -> Slab:
    lit, grain, shaded = (COLOUR_INDEX[name] for name in STONES[face].split())
    return Slab(COLOUR_INDEX[face], lit, grain, shaded, inlay)


LOOKS = (
    Look("hills", "sa3 sa2 sa1 gr3 gr2 gr1", ("wo2 go4", "sa2 go4"), "ol0", "ro0 ro1 gv2 ro3 ro4"),
    Look("desert", "sa3 sa2 du1 sk1 wo2 wo1", ("te2 wa4", "te3 white"), "wo0", "wo0 cl1 cl2 cl3 sk3"),
    Look("swamp", "ro4 ro3 gv2 mo3 mo2 mo1", ("gr2 ac1", "gr6 ac2"), "gr0", "ink ro1 ol1 ro2 ro3"),
    Look("valley", "st3 ro3 gv2 gv1 ro1 st1", ("wa1 wa4", "wa3 white"), "ink", "ink st0 st1 st2 st3"),
    Look("tournament", "ro4 st3 bl3 wa2 wa1 wa0", ("go1 go3", "go2 go4"), "bl0", "ro0 ro2 ro3 ro4 white"),
)
