"""Words in this device's language. The source has them in English: see docs/languages.md."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt-BR": "Português",
    "pl": "Polski",
    "ru": "Русский",
    "zh-Hans": "中文",
}
_CHINESE_MARKS = {" ": "", ", ": "\N{FULLWIDTH COMMA}", ".": "\N{IDEOGRAPHIC FULL STOP}"}
_ENDINGS = tuple("?!\N{FULLWIDTH QUESTION MARK}\N{FULLWIDTH EXCLAMATION MARK}")


class Language(NamedTuple):
    code: str = "en"
    catalogue: "NullTranslations | None" = None

    @classmethod
    def read(cls, code: str, compiled: bytes) -> "Language":
        from gettext import GNUTranslations  # An English phone never needs it.

        return cls(code, GNUTranslations(BytesIO(compiled)))


ENGLISH = _current = Language()


def language() -> Language:
    return _current


def speak(new: Language) -> None:
    global _current
    _current = new


@contextmanager
def speaking(other: Language) -> Iterator[None]:
    before = _current
    speak(other)
    try:
        yield
    finally:
        speak(before)


def best_language(wanted: Iterable[str]) -> str:
    """For a browser's list of tags, such as `de-AT`."""
    codes = {code[:2]: code for code in LANGUAGES}
    firsts = (tag.replace("_", "-").partition("-")[0].lower() for tag in wanted)
    return next((codes[first] for first in firsts if first in codes), "en")


def tr(message: str, /, **places: object) -> str:
    return _filled(_current.catalogue.gettext(message) if _current.catalogue else message, places)


def trc(context: str, message: str, /, **places: object) -> str:
    """For English words that have more than one meaning, or more than one form elsewhere."""
    catalogue = _current.catalogue
    return _filled(catalogue.pgettext(context, message) if catalogue else message, places)


def trn(one: str, many: str, count: float, /, **places: object) -> str:
    """It fills {count} too."""
    whole, catalogue = abs(int(count)), _current.catalogue
    if count % 1:
        # Gettext knows no halves. They go as two does, but some languages' plural begins at two.
        whole = 1 if whole < 2 and _current.code in ("fr", "pt-BR") else 2
    message = catalogue.ngettext(one, many, whole) if catalogue else (one if whole == 1 else many)
    return _filled(message, {"count": count, **places})


class Phrase:
    """A message that is put into words only when it is called or shown, in that time's language."""

    def __init__(self, message: str, /, context: str = "", **places: object) -> None:
        self.message, self.context, self.places = message, context, places

    def __call__(self, **more: object) -> str:
        places = {**self.places, **more}
        if self.context:
            return trc(self.context, self.message, **places)
        return tr(self.message, **places)

    def __str__(self) -> str:
        return self()


def _filled(message: str, places: dict[str, object]) -> str:
    if not places:
        return message
    return message.format_map({k: number(v) if type(v) is float else v for k, v in places.items()})


def number(value: float) -> str:
    return str(value).replace(".", trc("decimal mark", "."))


def percent(share: float) -> str:
    return tr("{number}%", number=round(share * 100))


def commas(parts: Iterable[str | None]) -> str:
    """Items that each stand alone, with the empty ones left out."""
    return _mark(", ").join(filter(None, parts))


def sentences(*parts: str | None) -> str:
    """Whole sentences, each with its own full stop. The empty ones are left out."""
    return _mark(" ").join(filter(None, parts))


def full_stop(sentence: str) -> str:
    return sentence if sentence.endswith(_ENDINGS) else sentence + _mark(".")


def without_full_stop(sentence: str) -> str:
    return sentence.rstrip(".\N{IDEOGRAPHIC FULL STOP}")


def statements(*parts: str | None) -> str:
    """Lines that each stand alone, read as one, with full stops between them."""
    said = [*filter(None, parts)]
    return sentences(*map(full_stop, said[:-1]), *said[-1:])


def _mark(usual: str) -> str:
    return _CHINESE_MARKS[usual] if _current.code == "zh-Hans" else usual


def listed(words: Sequence[str]) -> str:
    """'A', 'A and B', or 'A, B and C'."""
    if len(words) < 2:
        return commas(words)
    return tr("{others} and {last}", others=_items(words[:-1]), last=words[-1])


def either(words: Sequence[str]) -> str:
    if len(words) < 2:
        return commas(words)
    return tr("{others} or {last}", others=_items(words[:-1]), last=words[-1])


def _items(words: Sequence[str]) -> str:
    return trc("between the items of a list", ", ").join(words)


def month_name(month: int, *, is_long: bool = False) -> str:
    """As it is written in a date."""
    if is_long:
        return tr(
            "January|February|March|April|May|June|July|August|September|October|November|December"
        ).split("|")[month - 1]
    return tr("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec").split("|")[month - 1]


def date_words(seconds: float, *, is_long: bool = False) -> str:
    day = time.localtime(seconds)
    month = month_name(day.tm_mon, is_long=is_long)
    if is_long:
        return trc("long", "{day} {month} {year}", day=day.tm_mday, month=month, year=day.tm_year)
    return trc("short", "{day} {month} {year}", day=day.tm_mday, month=month, year=day.tm_year)
