"""The game's colours, and the ramps that shade a material with them.

`python -m tools.art.palette` rewrites palette.gpl, for paint programs.
"""

from pathlib import Path

import numpy as np

# Two letters name a family (steel, rock, skin, wood, sand, gold, red, blue, water, grass, olive,
# purple, teal, clay, dust, gravel, moss, mud, acid); the digit rises with lightness.
COLOURS = {
    "ink": "181024",
    "white": "f8f8f0",
    "st0": "2c2a4a",
    "st1": "4c5478",
    "st2": "7c8aac",
    "st3": "b4c4dc",
    "ro0": "3c3444",
    "ro1": "625868",
    "ro2": "8e8488",
    "ro3": "bab0a4",
    "ro4": "e2dac4",
    "sk1": "b8684c",
    "sk2": "e89c70",
    "sk3": "fcd0a0",
    "wo0": "38202c",
    "wo1": "5e3830",
    "wo2": "8a5836",
    "wo3": "b4824c",
    "sa1": "c69c5e",
    "sa2": "d8b470",
    "sa3": "ecd494",
    "go1": "a4601c",
    "go2": "e4a028",
    "go3": "fcd850",
    "go4": "fff8b4",
    "re0": "4c1430",
    "re1": "902038",
    "re2": "d43838",
    "re3": "f8745c",
    "fi": "f47c20",
    "bl0": "1a2058",
    "bl1": "2840a0",
    "bl2": "3870dc",
    "bl3": "78b0f8",
    "wa0": "1c4c88",
    "wa1": "2468a8",
    "wa2": "3088c0",
    "wa3": "54b4d8",
    "wa4": "a8e8f0",
    "gr0": "12303a",
    "gr1": "1c5040",
    "gr2": "2c7240",
    "gr3": "468c44",
    "gr4": "5ca04a",
    "gr5": "7cb450",
    "gr6": "a8d060",
    "ol0": "2c3424",
    "ol1": "50642c",
    "ol2": "84943c",
    "ol3": "b8c05c",
    "pu0": "301a50",
    "pu1": "58308c",
    "pu2": "8c50c0",
    "pu3": "c48ce8",
    "pink": "f498b8",
    "te1": "146468",
    "te2": "209c8c",
    "te3": "60d8b0",
    "cl1": "8c3c34",
    "cl2": "bc5c3c",
    "cl3": "e08850",
    "du1": "d0986c",
    "du2": "e4c484",
    "gv1": "787078",
    "gv2": "a09890",
    "mo1": "34544c",
    "mo2": "486c58",
    "mo3": "5c8060",
    "mo4": "74946c",
    "mu2": "786c64",
    "ac1": "80cc24",
    "ac2": "c4f43c",
}

# Five tones each: outline, shade, body, light, glint. Shades lean to violet or teal, lights to yellow.
RAMPS = {
    "steel": "st0 st1 st2 st3 white",
    "iron": "ink st0 st1 st2 st3",
    "snow": "st1 st2 st3 white white",
    "stone": "ro0 ro1 ro2 ro3 ro4",
    "bone": "ro0 ro2 ro3 ro4 white",
    "skin": "wo1 sk1 sk2 sk3 sk3",
    "wood": "wo0 wo1 wo2 wo3 sa2",
    "sand": "wo1 wo3 sa2 sa3 go4",
    "gold": "wo1 go1 go2 go3 go4",
    "red": "re0 re1 re2 re3 sk3",
    "wine": "ink re0 re1 re2 re3",
    "fire": "re1 re2 fi go3 go4",
    "blue": "bl0 bl1 bl2 bl3 wa4",
    "ice": "wa0 wa2 wa3 wa4 white",
    "teal": "gr0 te1 te2 te3 wa4",
    "leaf": "gr0 gr1 gr2 gr4 gr6",
    "green": "gr0 gr2 gr4 gr5 gr6",
    "olive": "ol0 ol1 ol2 ol3 sa3",
    "purple": "pu0 pu1 pu2 pu3 pink",
    "night": "ink pu0 pu1 pu2 pu3",
    "clay": "wo0 cl1 cl2 cl3 sk3",
    "autumn": "wo0 cl1 cl2 go2 go3",
    "rose": "re0 re1 re3 pink white",
    "scarlet": "re0 re1 re2 re2 re3",
    "ink": "ink ink ink ink ink",
    "white": "st1 white white white white",
    "lime": "gr0 gr2 gr5 gr6 go4",
    "amber": "wo0 cl2 fi go2 go3",
    "raven": "ink ink st0 st1 st2",
    "flesh": "re0 cl2 re3 pink white",
    "flame": "re1 fi go2 go3 go4",
    "umber": "ink wo0 wo1 wo2 wo3",
    "navy": "ink bl0 bl1 bl2 bl3",
    "sky": "bl1 bl2 bl3 wa4 white",
    "sea": "bl0 wa0 wa2 wa3 wa4",
    "mint": "te1 te2 te3 wa4 white",
    "lilac": "pu1 pu2 pu3 pink white",
    "blush": "re1 re3 pink sk3 white",
    "cream": "wo1 sa2 sa3 go4 white",
    "lemon": "go1 go2 go3 go4 white",
    "tan": "wo0 wo2 sk1 sk2 sk3",
    "rust": "wo0 wo1 cl1 cl2 cl3",
    "ash": "ink ro0 ro1 ro2 ro3",
    "pale": "st0 st2 st3 ro4 white",
    "moss": "ink ol0 ol1 ol2 ol3",
    "pine": "ink gr0 gr1 gr2 gr4",
    "adobe": "wo1 sk1 du1 sa3 go4",
    "marble": "wo1 wo3 ro3 ro4 white",
    "granite": "ro0 ro1 gv1 gv2 ro3",
    "spruce": "ink gr0 te1 te2 te3",
    "bog": "ink gr0 mo1 mo2 mo3",
    "willow": "gr0 mo1 mo3 gr5 ol3",
    "slate": "st0 st1 st2 st3 ro4",
    "fern": "ink gr0 gr1 te1 te2",
    "driftwood": "wo0 ro1 mu2 gv2 ro3",
    "acid": "gr1 gr3 ac1 ac2 go4",
}

# Only these ramps reach their glint by lighting alone.
GLOSSY = frozenset({"steel", "iron", "gold", "ice", "fire", "night", "stone", "scarlet"})

# Index 0 is transparent, among colours and among ramps.
COLOUR_INDEX = {name: index for index, name in enumerate(["none", *COLOURS])}
RAMP_INDEX = {name: index for index, name in enumerate(RAMPS, start=1)}

# RGBA[colour index] is four bytes; RAMP_COLOURS[ramp index, tone] is a colour index.
RGBA = np.array([(0, 0, 0, 0), *((*bytes.fromhex(code), 255) for code in COLOURS.values())], np.uint8)
RAMP_COLOURS = np.array([[0] * 5, *([COLOUR_INDEX[name] for name in ramp.split()] for ramp in RAMPS.values())])


def write_gimp_palette(path: Path) -> None:
    """Write the colours in the format that GIMP, Aseprite and Krita read."""
    rows = ["{:3} {:3} {:3}\t{}".format(*bytes.fromhex(code), name) for name, code in COLOURS.items()]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(["GIMP Palette", "Name: Battle Cry", "Columns: 8", "#", *rows, ""]), "utf-8")
