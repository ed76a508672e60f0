"""The fonts in assets/fonts, and those that the site makes of them."""

import gzip
import io
from functools import cache

import pytest
from fontTools.ttLib import TTFont

from companion.site import fonts
from companion.site.flutter_fonts import expected_letters
from companion.ui.widgets.font_files import CHINESE, FIRST_FONTS, own_fonts
from companion.ui.widgets.theme import make_theme
from companion.words import LANGUAGES
from languages.catalogues import mo_path, read
from scripts.fonts import ASSETS, letters_of

NAMES = (
    "王小明 张鑫 李婷婷 梓涵 歐陽靜怡 陳家豪 佐藤さくら ハルト 髙橋颯太 渡邊凛 김민준 박서연 🦊 🐢"
    " Ελένη Ɛsi نور אביב Անի ნინო ሰላም प्रिया রিয়া દીપ ਸਿਮਰਨ ಕಾವ್ಯ അനു ପ୍ରିୟା නිමල් கவி రవి"
    " สมชาย ນ້ອຍ សុខា မောင် Nguyễn Їжак"
)


@cache
def letters_in(font):
    return {*map(chr, TTFont(io.BytesIO(font)).getBestCmap())}


def fonts_in(code):
    return FIRST_FONTS | own_fonts(code)


def drawn_in(code):
    files = ((ASSETS / name).read_bytes() for name in fonts_in(code).values())
    return {"\n"}.union(*map(letters_in, files))


def fonts_on_a_host(system_fonts):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fonts, "SYSTEM_FONTS", system_fonts)
        return fonts.fallback_fonts()


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """On a host with no fonts of its own."""
    return fonts_on_a_host(tmp_path_factory.mktemp("none"))


@pytest.fixture(scope="module")
def expected():
    return expected_letters()


def asked_for(letter, expected):
    return [at for at, runs in expected.items() if any(ord(letter) in run for run in runs)]


def answers(letter, files, expected):
    """As assets/web/flutter.js answers each font that Flutter may ask for."""
    families = fonts.fallback_families(files)
    found = ((at, families.get(at.partition("/")[0], "")) for at in asked_for(letter, expected))
    return [files.get(name) or files.get(fonts.slice_name(at)) for at, name in found]


def test_the_fonts_fit_in_five_megabytes():
    assert sum(path.stat().st_size for path in (ASSETS / "fonts").iterdir()) <= 5_000_000


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_all_its_letters_with_no_further_font(code):
    if code == "en":
        letters = {letter for message in read("de") for letter in "".join(message.id)}
    else:
        letters = letters_of(code)
    missing = letters.union(*LANGUAGES.values()) - drawn_in(code)
    assert not missing, "Use other characters, or for Chinese run `python -m scripts.fonts`."


def test_only_chinese_gets_its_font_and_that_is_small_with_its_catalogue():
    assert [code for code in LANGUAGES if fonts_in(code) != FIRST_FONTS] == ["zh-Hans"]
    both = (ASSETS / CHINESE, mo_path("zh-Hans"))
    assert sum(len(gzip.compress(path.read_bytes())) for path in both) < 290_000
    assert (ASSETS / FIRST_FONTS["Languages"]).stat().st_size < 3000


def test_each_theme_falls_back_on_those_fonts_and_keeps_its_ink():
    for theme in (make_theme(is_dark=False), make_theme(is_dark=True)):
        style = theme["text_theme"]["body_medium"]
        assert {style["font_family"], *style["font_family_fallback"]} == fonts_in("zh-Hans").keys()
        assert style["color"] == theme["color_scheme"]["on_surface"]


def test_flutters_table_of_fonts_is_read_rightly(expected):
    for letter, family in {
        "ע": "notosanshebrew",
        "민": "notosanskr",
        "🦊": "notocoloremoji",
    }.items():
        assert [address.split("/")[0] for address in asked_for(letter, expected)] == [family]
    sliced = [at for at in expected if at.split("/")[0] in ("notosanssc", "notosanssymbols2")]
    assert len({*map(fonts.slice_name, sliced)}) == len(sliced) > 100


@pytest.mark.parametrize("name", NAMES.split())
def test_whichever_font_flutter_asks_for_has_a_common_name(name, files, expected):
    for letter in set(name) - drawn_in("en"):
        given = answers(letter, files, expected)
        assert given and all(font and letter in letters_in(font) for font in given), letter


def test_a_slice_is_small(files):
    assert max(len(font) for name, font in files.items() if "/" in name) < 100_000


def test_noto_sans_joins_devanagari(files):
    font = TTFont(io.BytesIO(files["NotoSans.woff2"]))
    assert "dev2" in {script.ScriptTag for script in font["GSUB"].table.ScriptList.ScriptRecord}


def test_rare_characters_come_from_the_hosts_own_noto(files, expected):
    assert not any("翾" in letters_in(font) for font in answers("翾", files, expected))
    if not any(fonts.SYSTEM_FONTS.rglob("NotoSansCJK-Bold.ttc")):
        pytest.skip("this machine has no Noto Sans CJK")
    given = answers("翾", fonts.fallback_fonts(), expected)
    assert given and all("翾" in letters_in(font) for font in given)


def test_a_damaged_font_on_the_host_is_passed_over(files, tmp_path):
    (tmp_path / "noto").mkdir()
    (tmp_path / "noto/NotoSansCJK-Bold.ttc").write_bytes(b"not a font")
    assert fonts_on_a_host(tmp_path) == files
