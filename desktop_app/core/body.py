"""Where a blow can land."""

from enum import StrEnum

from desktop_app.core.names import lookup


class Location(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    RIGHT_ARM = "right arm"
    LEFT_ARM = "left arm"
    RIGHT_LEG = "right leg"
    LEFT_LEG = "left leg"
    RIGHT_LIMB = "right limb"
    LEFT_LIMB = "left limb"
    SPECIAL = "special"


ARMS = (Location.RIGHT_ARM, Location.LEFT_ARM)
LEGS = (Location.RIGHT_LEG, Location.LEFT_LEG)
LIMBS = (Location.RIGHT_LIMB, Location.LEFT_LIMB)
HUMANOID = (Location.HEAD, Location.TORSO, *ARMS, *LEGS)


def read_location(name: str) -> Location:
    known = {place.value: place for place in Location}
    return lookup("location", name, {**known, "body": Location.TORSO})
