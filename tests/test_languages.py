"""The catalogues, and each phone in its owner's words."""

import asyncio
import gzip
import re
from datetime import date, datetime
from io import BytesIO

import flet as ft
import pytest
from babel.dates import format_date
from babel.lists import format_list
from babel.messages.mofile import read_mo
from babel.numbers import format_decimal

from companion import words
from companion.words import LANGUAGES, best_language, speaking, trn
from languages import catalogues, source
from languages.catalogues import CODES
from tests.support import three_languages
from tests.support.cut_words import cut_words
from tests.support.headless_page import Platform
from tests.support.host import TOP
from tests.support.languages import PSEUDO, read_language, steps_of, tour_in, words_in
from tests.support.shady_table import start_as_ann
from tests.support.tour import NAMES, TOURS

AS_PRINTED = (
    "Table Companion|Shady Pets|Mystery Monster|Scare Tactix|Ambush|Amplify|Draw.2|Expose|Grab.Bag"
    "|Showtime|Sneak.Peek|Wild.Ass|No.Way|Facial"
)
TYPED = "|".join(
    [r"\S*\u2026\S*|https?://\S+|W{3,}|(Ann|Bo|Cy|Di)(?![a-z])", *" ".join(NAMES).split()]
)
LETTERS = (rf"\b{code[:2].upper()}\b" for code in LANGUAGES)
NOT_OURS = re.compile("|".join([AS_PRINTED, TYPED, *LANGUAGES.values(), *LETTERS]))


def translations(compiled):
    """Without the header, which names Babel's version."""
    return [(each.id, each.context, each.string) for each in read_mo(BytesIO(compiled)) if each.id]


@pytest.fixture(scope="module")
def template():
    return source.template()


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_or_stale_or_has_other_places(code, template):
    catalogue = catalogues.read(code)
    assert list(catalogues.faults(catalogue, template)) == [], "see docs/languages.md"
    compiled = catalogues.mo_path(code).read_bytes()
    assert translations(compiled) == translations(catalogues.compiled(catalogue))
    assert len(gzip.compress(compiled)) < 70_000


@pytest.mark.parametrize(
    ("id", "string", "fault"),
    [
        ("New table", "", "missing"),
        ("No longer in the source", "Больше нет", "stale"),
        ("{others} and {last}", "{others} и {first}", "different places"),
        ("{others} and {last}", "{others} и {last", "different places"),
        (("{count} second left", "{count} seconds left"), ("{count}", "{count}", ""), "missing"),
        (("{count} second left", "{count} seconds left"), ("1", "{count}", "{count}"), "different"),
    ],
)
def test_each_kind_of_fault_is_found(template, id, string, fault):
    catalogue = catalogues.read("ru")
    catalogue.delete(id)
    catalogue.add(id, string)
    assert any(found.startswith(fault) for found in catalogues.faults(catalogue, template))


@pytest.mark.parametrize("call", ['tr(f"{a} wins")', 'tr("a" if b else "c")', 'tr("{a} wins")'])
def test_a_message_that_no_translator_could_get_is_refused(call):
    with pytest.raises(ValueError, match="file:1"):
        list(source.messages_in(call, "file"))


def test_rules_and_coaches_make_no_sentences():
    paths = (path for path in TOP.glob("companion/games/*/*/*.py"))
    plain = [path for path in paths if path.parent.name in ("rules", "coach")]
    assert len(plain) > 50
    assert [p.name for p in plain if re.search(r"\btr[nc]?\(", p.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("code", "nouns"),
    [
        ("pl", ["sekunda", "sekundy", "sekund", "sekund"]),
        ("ru", ["секунда", "секунды", "секунд", "секунда"]),
    ],
)
def test_plurals_at_1_2_5_and_21(code, nouns):
    with speaking(read_language(code)):
        said = [trn("{count} second.", "{count} seconds.", count) for count in (1, 2, 5, 21)]
    assert [sentence.rstrip(".").split()[-1] for sentence in said] == nouns
    assert said[-1].startswith("21 ")


@pytest.mark.parametrize("code", CODES)
def test_numbers_lists_and_dates_are_as_unicode_has_them(code):
    locale, names = code.replace("-", "_"), ["Ann", "Bo", "Cy"]
    with speaking(read_language(code)):
        assert words.number(-2.5) == format_decimal(-2.5, locale=locale)
        assert words.listed(names) == format_list(names, locale=locale)
        for month in range(1, 13):
            day = words.date_words(datetime(2026, month, 5, 12).timestamp(), is_long=True)
            usual = format_date(date(2026, month, 5), "long", locale=locale)
            assert day.split()[:3] == usual.split()[:3]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [(["de-AT", "en"], "de"), (["nl", "pt_PT"], "pt-BR"), (["en-US", "fr"], "en"), (["c"], "en")],
)
def test_the_browser_picks_the_language(wanted, code):
    assert best_language(wanted) == code


@pytest.mark.parametrize("tour", TOURS)
def test_a_longer_language_leaves_no_english_and_nothing_cut(tour):
    steps_of(tour, 2)  # In English, before anything is watched.
    english = set()
    with cut_words() as cut:
        for phone, _ in tour_in(PSEUDO, tour):
            drawn = (control.value for control in phone.controls() if isinstance(control, ft.Text))
            lines = [*phone.screen().split("\n"), *drawn]
            english |= {line for line in lines if re.search("[A-Za-z]{2}", NOT_OURS.sub("", line))}
    assert english == set()
    assert cut == {}


def test_each_phone_reads_one_round_in_its_own_language_and_sends_no_words():
    seen = dict.fromkeys(three_languages.CODES, "")
    for phone, _ in tour_in(three_languages.CODES, three_languages.one_round):
        seen[phone.code] += phone.screen()
    assert all(word in seen["es"] for word in ("Ambush (", "gato", "Perro 8"))
    assert all(word in seen["zh-Hans"] for word in ("Ambush(", "猫", "狗"))
    assert "Di guessed Dog 8" in seen["en"] and "Ambush (" not in seen["en"]
    assert not re.search("[A-Za-z]{2}", NOT_OURS.sub("", seen["zh-Hans"]))
    for each in phone.room.phones:
        kept = "".join([*map(str, each.sent), *each.shelf.texts.values()])
        assert "dog-8" in kept and not re.search(r"Perro|Dog 8|guessed |\\u|[^\0-\x7f]", kept)


def test_a_choice_is_for_one_phone_and_outlasts_a_reload(room):
    ann = room.phone().open(room.host.url)
    bo = room.phone().open(start_as_ann(ann)).tap("Polski")
    bo.sees(words_in("pl", "Who are you?")).reload().sees(words_in("pl", "Who are you?"))
    assert ann.shows("Dogs:") and bo._page.platform.language == "pl"
    assert bo._page.session.page.locale_configuration.current_locale.language_code == "pl"


def test_a_language_that_cannot_be_fetched_changes_nothing(room):
    phone = room.phone()
    phone.languages, phone.lacks_languages = ["fr"], True
    phone.open(room.host.url).tap("Deutsch").sees("can't be fetched")
    phone.lacks_languages = False
    phone.reload().sees(words_in("fr", "New table"))


def test_players_with_no_name_are_given_no_english_one(room):
    phone = room.phone().open(room.host.url).tap("Español")
    phone.tap(words_in("es", "Just my sheet")).tap(phone.buttons()[-1])
    assert "#2" in "".join(phone.shelf.texts.values())


def slow_to_fetch(monkeypatch, **seconds):
    usual = Platform.catalogue

    async def catalogue(platform, code):
        await asyncio.sleep(seconds.get(code, 0))
        return await usual(platform, code)

    monkeypatch.setattr(Platform, "catalogue", catalogue)


def test_a_language_that_never_comes_leaves_the_app_in_english(room, monkeypatch):
    slow_to_fetch(monkeypatch, de=3600)
    phone = room.phone()
    phone.languages = ["de"]
    phone.open(room.host.url).tap("Deutsch").sees("can't be fetched")


def test_a_language_that_is_damaged_leaves_the_app_in_english(room):
    phone = room.phone()
    phone.languages, phone.catalogue = ["de"], lambda code: b"<!DOCTYPE html>"
    phone.open(room.host.url).sees("New table")


@pytest.mark.parametrize(("german", "polish"), [(4, 1), (2, 3)])
def test_the_last_language_tapped_stays(room, monkeypatch, german, polish):
    slow_to_fetch(monkeypatch, de=german, pl=polish)
    phone = room.phone().open(room.host.url).tap("Deutsch", "Polski")
    room.wait(5)
    assert phone.shows(words_in("pl", "New table"))


def test_a_language_that_comes_late_closes_no_screen(room, monkeypatch):
    slow_to_fetch(monkeypatch, de=4)
    phone = room.phone().open(room.host.url).tap("Deutsch", "New table")
    room.wait(5)
    assert phone.shows(words_in("de", "Open the table"))


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_a_language_is_one_tap_away_and_owns_up_to_its_maker(room, code):
    made = "An AI model made the translations. No native speaker has checked them yet."
    phone = room.phone().open(room.host.url).lacks(made)
    phone.tap(LANGUAGES[code]).sees(words_in(code, "New table"), words_in(code, made))
    phone.tap("English").sees("New table")


def test_a_name_that_was_typed_outlasts_a_change_of_language(room):
    link = start_as_ann(room.phone().open(room.host.url))
    eve = room.phone().open(link).type("Your name", "Eve").tap("Deutsch")
    eve.holds_text(words_in("de", "Your name"), "Eve")


@pytest.mark.parametrize(
    ("code", "count", "noun"),
    [
        ("en", 1.5, "1.5 points"),
        ("de", 1.5, "1,5 Punkte"),
        ("ru", 5.5, "5,5 очка"),
        ("fr", 1.5, "1,5 point "),
        ("fr", 2.5, "2,5 points"),
        ("pt-BR", 0.5, "0,5 ponto."),
    ],
)
def test_a_half_takes_the_form_that_its_language_gives_it(code, count, noun):
    with speaking(read_language(code)):
        one, many = "{player} won by {count} point.", "{player} won by {count} points."
        assert noun in " ".join(trn(one, many, count, player="Ann").split())
