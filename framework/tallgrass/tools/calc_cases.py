"""The shape of a `calc` case."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tallgrass.model.creatures import Level
from tallgrass.model.fields import Count, Positive


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _lower_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if len(lowered := {key.lower(): value for key, value in data.items()}) < len(data):
            raise ValueError("two keys differ only in letter case")
        return lowered


class CaseMove(_Part):
    type: str | None = None
    category: str | None = None
    power: Count
    priority: Annotated[int, Field(ge=-20, le=20)] = 0
    tags: list[str] = []


class CaseCreature(_Part):
    """Any other key is a transformation's word, with the type that the creature has taken."""

    model_config = ConfigDict(extra="allow")
    level: Level = 1
    types: list[str] = []
    stats: dict[str, Positive] = {}
    hp: Positive | None = None
    stages: dict[str, int] = {}
    ability: str | None = None
    item: str | None = None
    status: str | None = None


class Case(_Part):
    move: CaseMove
    attacker: CaseCreature
    defender: CaseCreature
    weather: str | None = None
    terrain: str | None = None
    screen: bool = False
    crit: bool = False
    spread: bool = False
    expect: Any = None
