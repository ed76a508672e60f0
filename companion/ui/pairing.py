"""Linking two phones, as the players see it: what each scan leads to, and what they are told."""

from functools import partial

from companion.session.pairing.pairing import Pairing
from companion.session.session import AnySession
from companion.storage.local_state import BY_CODES
from companion.sync.pairing_codes import Caller, is_reply, read_invitation
from companion.ui.app import App
from companion.words import Phrase, sentences, tr

_LINKING_SECONDS = 10
_LATE_SECONDS = 60
# Translators: the connection between two phones.
_LOST = Phrase("The link is lost. Scan again to play live.")
_UNREACHABLE = Phrase(
    "The phones can't reach each other. Use one Wi-Fi (not a guest one) or a hotspot (not a "
    "player's iPhone), and tap Go live. Or play by codes: they scan this one."
)


def pairing_at(app: App, session: AnySession) -> Pairing:
    if app.platform.new_peer is None:
        # Translators: it is the {cause} in "Can't play live: {cause}."
        raise OSError(tr("this browser can't link to another"))
    app.pairing = app.pairing or Pairing(app.platform.new_peer, session, app.redraw)
    app.pairing.links.on_lost = lambda: app.say(_LOST(), is_warning=True, stays=True)
    return app.pairing


async def take_code(app: App, text: str) -> None:
    """An invitation or a reply. Raises ValueError in words for a player."""
    if is_reply(text):
        await _take_reply(app, text)
    else:
        link, inviter = read_invitation(text)
        app.hush()
        await app.open_table(link, then=lambda session: app.run(_answer(app, session, inviter)))


async def _answer(app: App, session: AnySession, inviter: Caller) -> None:
    try:
        if not session.contact.has_server:
            await pairing_at(app, session).answer(session, inviter)
    except OSError as error:
        words = tr(
            "Can't play live: {cause}. Ask them to tap 'No Wi-Fi?', and scan again.", cause=error
        )
        app.say(words, is_warning=True, stays=True)


async def _take_reply(app: App, text: str) -> None:
    if not (session := app.session) or not app.pairing:
        raise ValueError(tr("That is a reply. Only the phone that they scanned can use it."))
    device = app.pairing.accept(session, text)
    if app.stack:
        app.back()
    app.say(tr("Linking the phones..."), stays=True, outlasts_news=True)
    hears = partial(app.pairing.hears_from, session, device)
    if not await hears(_LINKING_SECONDS):
        if app.session is session:
            session.saved[BY_CODES] = True
            app.say(_UNREACHABLE(), is_warning=True, stays=True)
        # A slow phone may get through yet.
        if not await hears(_LATE_SECONDS):
            return
    if app.session is session:
        seating, session.saved[BY_CODES] = session.view.seating, False
        if seating.on_device(device) and not any(map(session.contact.is_offline, seating.seats)):
            app.close_screens()
        more = tr("Scan another, or go back.") if app.stack else ""
        app.say(sentences(tr("That phone is live now."), more), outlasts_news=True)
