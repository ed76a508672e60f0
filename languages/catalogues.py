"""Reading, checking and compiling each language's .po file."""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from companion.words import LANGUAGES
from languages.source import TOP, places

CODES = [code for code in LANGUAGES if code != "en"]
_ABOUT = "# Table Companion. Model-made, and not yet checked by a native speaker."
# Fixed, so that a file changes only when its words do.
_DATE = datetime(2026, 12, 30, tzinfo=UTC)


def po_path(code: str) -> Path:
    return TOP / f"languages/{code}.po"


def mo_path(code: str) -> Path:
    return TOP / f"assets/languages/{code}.mo"


def empty(code: str) -> Catalog:
    return Catalog(
        code.replace("-", "_"),
        header_comment=_ABOUT,
        project="Table Companion",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )


def read(code: str) -> Catalog:
    if not po_path(code).exists():
        return empty(code)
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    with po_path(code).open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    mo_path(code).write_bytes(compiled(catalogue))


def updated(code: str, template: Catalog) -> Catalog:
    """With the source's messages and notes, and whichever translations are there already."""
    old, new = read(code), empty(code)
    for message in filter(_is_message, template):
        known = old.get(message.id, message.context)
        string = known.string if known and known.id == message.id else None
        flags = known.flags & {"fuzzy"} if known else ()
        where, notes = message.locations[:3], message.auto_comments[:5]
        new.add(message.id, string, where, flags, notes, context=message.context)
    return new


def compiled(catalogue: Catalog) -> bytes:
    bare = empty(str(catalogue.locale))
    for message in filter(_is_message, catalogue):
        # What is the same in English needs no download.
        if all(forms(message)) and message.string != message.id:
            bare.add(message.id, message.string, context=message.context)
    file = BytesIO()
    write_mo(file, bare)
    return file.getvalue()


def forms(message: Message) -> list[str]:
    return [message.string or ""] if not message.pluralizable else list(message.string or [""])


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for message in filter(_is_message, catalogue):
        if template.get(message.id, message.context) is None:
            yield f"stale: {message.id!r}"
    for source in filter(_is_message, template):
        message = catalogue.get(source.id, source.context)
        count = catalogue.num_plurals if source.pluralizable else 1
        if message is None or len(list(filter(None, forms(message)))) != count:
            yield f"missing: {source.id!r}"
        elif message.fuzzy or message.id != source.id:
            yield f"stale: {source.id!r}"
        elif not all(_fits(form, source, catalogue, at) for at, form in enumerate(forms(message))):
            yield f"different places: {source.id!r}"


def _fits(form: str, source: Message, catalogue: Catalog, at: int) -> bool:
    try:
        used = places(form)
    except ValueError:
        return False
    if not source.pluralizable:
        return used == places(source.id) and form.count("|") == source.id.count("|")
    wanted = places(source.id[1])
    # A form that is only for 1 may leave its number out. Russian's first is for 21 too.
    is_only_one = at == 0 and catalogue.locale.plural_form(1) != catalogue.locale.plural_form(21)
    return wanted - ({"count"} if is_only_one else set()) <= used <= wanted | {"count"}


def _is_message(message: Message) -> bool:
    """The header is listed as one too."""
    return bool(message.id)
