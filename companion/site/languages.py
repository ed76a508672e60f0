"""What the site has for each language: its catalogue, paper sheets and the opening screen."""

from companion.settings import home
from companion.site.cache import Contents, gzipped
from companion.site.paper import paper_sheets
from companion.words import ENGLISH, LANGUAGES, Language, sentences, speaking, tr

FOLDER = "languages"


def catalogues() -> Contents:
    folder = home() / "assets/languages"
    return {code: (folder / f"{code}.mo").read_bytes() for code in LANGUAGES if code != "en"}


def language_files(compiled: Contents) -> dict[str, bytes]:
    # Gzipped under a plain name, since few web servers would compress it.
    files = {f"{FOLDER}/{c}/words.bin": gzipped(data, hard=True) for c, data in compiled.items()}
    for language in _languages(compiled):
        with speaking(language):
            files |= {f"{FOLDER}/{language.code}/{n}": data for n, data in paper_sheets().items()}
    return files


def opening_words(compiled: Contents, *, has_relay: bool) -> dict[str, object]:
    """They are in the page itself, since they must be there when nothing else can be fetched."""
    words: dict[str, object] = {}
    for language in _languages(compiled):
        with speaking(language):
            words[language.code] = _opening_words(has_relay)
    return words


def _languages(compiled: Contents) -> list[Language]:
    return [ENGLISH, *(Language.read(code, data) for code, data in compiled.items())]


def _opening_words(has_relay: bool) -> dict[str, str]:
    needs = tr("It needs at least Safari 16.4, Firefox 125 or Chrome 112.")
    return {
        "opening": tr("Opening the app"),
        "fetching": tr("Fetching the cards..."),
        "shuffling": tr("Shuffling the cards..."),
        "wait": tr("One moment..."),
        "network": tr("The app could not start. Is this phone on the table's Wi-Fi?")
        if has_relay
        else tr("The app could not start. Is this phone online?"),
        "old": sentences(tr("This browser is too old for the app."), needs),
        "off": tr("WebAssembly is turned off in this browser, as it is in Lockdown Mode."),
        "refused": sentences(tr("This browser can't run the app's WebAssembly."), needs),
        "memory": tr("This phone has too little memory free. Close some tabs and apps."),
        "unknown": tr("The app could not start in this browser. Try again, or try another."),
        "replaced": tr("The app is open in another tab now."),
        "paper": tr(
            "You can still play on a paper sheet. Ask a friend to add your name to the table."
        ),
        "sheet": tr("{game} sheet", game="{game}"),
        "again": tr("Try again"),
        "here": tr("Use it here"),
    }
