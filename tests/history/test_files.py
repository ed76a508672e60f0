"""Records as people save and type them, in the app and in `companion replay`; and bad files."""

import base64
import codecs
import json
import re
import unicodedata
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import replay
from companion.cli import main
from companion.games import GAMES
from companion.history.export import MAX_BACKUP_BYTES
from companion.history.reading import File
from companion.table.log.json_file import MAX_BYTES, MAX_DEPTH, parse_file
from tests.support.history import as_file, open_library, sample
from tests.support.junk import JSON, damaged
from tests.support.loops import run_async
from tests.support.network import MemoryShelf

CLEAN = json.dumps(sample("shady-pets-2-one-round"), indent=1).replace("North", "Zoë")
EXPORT = json.loads((Path(__file__).parent / "format-1/record.json").read_bytes())
BACKUP = json.loads((Path(__file__).parent / "format-1/backup.json").read_bytes())
HEAD, ENTRIES = CLEAN.split('"entries"')


def typed(old, new):
    assert old in ENTRIES
    return f'{HEAD}"entries"{ENTRIES.replace(old, new)}'.encode()


FORMS = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "two marks": codecs.BOM_UTF8 + CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-16, big end first, no mark": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "padding": f"\n\n{CLEAN}\n\x1a".encode(),
    "a Markdown fence": f"```json\n{CLEAN}\n```\n".encode(),
    "1.0 for 1": CLEAN.replace('"format": 1', '"format": 1.0').encode(),
    "full-width letters": typed('"dog-', '"\uff24\uff4f\uff47\u3000'),
    "a full-width kind": typed('"guessed"', '"\uff47uessed"'),
    "Dog 7": typed('"dog-', '"Dog '),
    "DOG-7": typed('"dog-', '"DOG-'),
    "Red 7": typed('"dog-', '"Red '),
    "green 7": typed('"cat-', '" green '),
    "a kind in capitals": typed('"guessed"', '"Guessed "'),
    "a name's case": typed("Zoë", "ZOË"),
    "a name's spaces": typed("Zoë", " Zoë\u00a0"),
    "a name's Unicode form": typed("Zoë", unicodedata.normalize("NFD", "Zoë")),
}


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
async def test_each_form_gives_the_same_result(data, tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(data)
    assert main(["replay", str(tmp_path / "game.json"), "--seat", "zoë", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == replay(json.loads(CLEAN), "Zoë")

    (typed_game,), (clean_game,) = File(GAMES, data).games(), File(GAMES, CLEAN.encode()).games()
    assert (typed_game.id, typed_game.entries) == (clean_game.id, clean_game.entries)


def nested(depth):
    return f'{HEAD}"extra": {"[" * depth}{"]" * depth}, "entries"{ENTRIES}'.encode()


BAD_RECORDS = [
    (b"", "the file is empty"),
    (b"\x89PNG\r\n", "not Unicode text"),
    (CLEAN.encode("cp1252"), "save it as UTF-8"),
    (CLEAN[: CLEAN.rindex("}")].encode(), "cut short"),
    (CLEAN.replace("\n", "\r").replace('"game"', "“game”").encode(), r"curly .*\(line 3\)"),
    (b'{"format": 1,\n}', "a comma too many"),
    (f"// Friday\n{CLEAN}".encode(), r"it has a comment \(line 1\)"),
    (f"{CLEAN}.".encode(), "Extra data"),
    (b"[]", "expected an object, not a list"),
    (typed('"dog-', '"Blue '), r"entry \d+: .*no pet is known to be blue"),
    (typed('"kind": "guessed"', '"kind": "exposed", "kind": "guessed"'), "'kind' is given twice"),
    (CLEAN.replace("East", "ZOË ").encode(), "already a player called Zoë"),
    (nested(MAX_DEPTH), "nested more than 64 deep"),
    (b"[" * 5_000_000, "nested more than 64 deep"),
    (b"1" * 5000, "a number that is too long"),
]


def with_table(**change):
    return as_file({**EXPORT, "table": {**EXPORT["table"], **change}})


def packed(data):
    return base64.b64encode(zlib.compress(data, 1)).decode()


BAD_IMPORTS = [
    (with_table(version=99), "newer version"),
    (with_table(id="../device"), "id is malformed"),
    (with_table(code="x" * 22), "does not fit its code"),
    (with_table(began="01/02/2026"), "'began' must be a time"),
    (with_table(log=[7]), "line 1 of the table's log"),
    (with_table(log="AAAA"), "log is damaged"),
    (with_table(log=packed(b" " * (MAX_BYTES + 1))), "over 16 MB"),
    (as_file({**EXPORT, "entries": [0] * 25_001}), "25000 entries at most"),
    (as_file({**json.loads(CLEAN), "entries": [{"struck": True}] * 12_001}), "12000 entries"),
    (as_file({**BACKUP, "backup": 2}), "newer version"),
    (as_file({**BACKUP, "games": [0] * 5001}), "5000 games at most"),
    (as_file({**BACKUP, "same": [["Ann"]]}), "pairs of names"),
    (as_file({**BACKUP, "games": [EXPORT, {**EXPORT, "game": "go"}]}), "game 2: unknown game"),
]


def ids(cases):
    return [cause for _, cause in cases]


@pytest.mark.parametrize(
    ("data", "cause"), BAD_RECORDS + BAD_IMPORTS, ids=ids(BAD_RECORDS + BAD_IMPORTS)
)
async def test_a_bad_file_changes_nothing_and_names_the_cause(data, cause):
    library = await open_library(shelf := MemoryShelf())
    before = dict(shelf.texts)
    with pytest.raises(ValueError, match=cause):
        await library.take_in(data)
    assert (shelf.texts, library.games, library.people.pairs) == (before, [], [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [*BAD_RECORDS, (as_file(BACKUP), "a backup of many")],
    ids=[*ids(BAD_RECORDS), "backup"],
)
def test_the_command_names_the_same_cause(data, cause, tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(data)
    assert main(["replay", str(tmp_path / "game.json")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert re.search(cause, line)


@pytest.mark.parametrize("form", ["{}", "```json\n{}\n```"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_that_is_cut_anywhere_says_so(encoding, form):
    text = '{\n"Zoë €🐶": [true, false, null, -12.5e+3, 1E-2, "\\"\\\\\\n\\u00e9\\ud83d\\udc36"]\n}'
    data = form.format(text).encode(encoding)
    assert parse_file(data) == json.loads(text)
    for length in range(len(data)):
        holds_no_text = data[:length] in (b"", "".encode(encoding), codecs.BOM_UTF16)
        with pytest.raises(ValueError, match="empty" if holds_no_text else "it is cut short"):
            parse_file(data[:length])


def test_the_size_limits():
    with pytest.raises(ValueError, match="larger than 16 MB"):
        File(GAMES, bytes(MAX_BYTES + 1))
    with pytest.raises(ValueError, match="larger than 64 MB"):
        File(GAMES, b'{"backup": 1' + bytes(MAX_BACKUP_BYTES))


@settings(max_examples=50)
@given(JSON | st.text('[]{}"\\ é'))
def test_brackets_in_text_are_not_nesting(value):
    deepest = [value, "[" * 70]
    for _ in range(MAX_DEPTH - 1 - isinstance(value, list | dict)):
        deepest = [deepest]
    assert parse_file(as_file(deepest)) == deepest
    with pytest.raises(ValueError, match="nested"):
        parse_file(as_file([deepest]))


@settings(max_examples=200)
@given(damaged(EXPORT) | damaged(BACKUP) | damaged(sample("mystery-monster-3-mid-game")))
def test_a_damaged_file_comes_in_whole_or_not_at_all(value):
    async def check():
        library = await open_library(shelf := MemoryShelf())
        before = dict(shelf.texts)
        try:
            await library.take_in(as_file(value))
        except ValueError as error:
            assert len(str(error).splitlines()) == 1 and shelf.texts == before
        else:
            assert (await open_library(shelf)).games == library.games
            backup, _ = await library.backup(with_secrets=True)
            assert len(list(File(GAMES, backup.encode()).games())) == len(library.games)

    run_async(check())
