"""What can go wrong with a stored file. Players are told too, so each sentence is a template to translate."""

from tallgrass.model.problems import UserError
from tallgrass.text.placeholders import fill
from tallgrass.text.translations import Translations

CONTEXT = "file"
SENTENCES = {
    "unwritable": "{path} could not be written: {reason}.",
    "unreadable": "{path} cannot be read: {reason}.",
    "busy": "{path} is in use by another copy of the game.",
    "team_changed": "Another copy of the game has changed the team '{team}'.",
    "too_large": "{path} is larger than {size} MB, so it is not a {noun}.",
    "damaged": "{path} is damaged: {reason}.",
    "damaged_at": "{path} is damaged at {place}: {reason}.",
    "other_kind": "{path} is not a {noun}.",
    "other_game": "{path} is a save of another game, '{game}'.",
    "newer": "{path} was written by a newer Tallgrass. Update Tallgrass to open it.",
}
NOUNS = ("save", "settings file", "list of mods", "replay", "list of teams")


class FileFault(UserError):
    def __init__(self, fault: str, **values: object) -> None:
        super().__init__(fill(SENTENCES[fault], values))
        self._sentence = SENTENCES[fault]
        self._values = values

    def __reduce__(self) -> tuple[type[UserError], tuple[str]]:
        """Pickles as a plain `UserError`, so that it can be raised across processes."""
        return UserError, (str(self),)

    def told(self, translations: Translations) -> str:
        noun = str(self._values.get("noun"))
        values = self._values | {"noun": translations.find(CONTEXT, noun) or noun}
        return fill(translations.find(CONTEXT, self._sentence) or self._sentence, values)


class NewerFormat(FileFault):
    """The file is valid, but a later Tallgrass wrote it."""
