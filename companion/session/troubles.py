"""What is wrong at the moment with this device's storage, its connection or the log."""

from dataclasses import dataclass

from companion.session.session import AnySession
from companion.storage.database import Database
from companion.storage.keeping_shelf import KeepingShelf
from companion.sync.connection import State
from companion.words import Phrase, sentences, tr, trc, trn

DAMAGED = Phrase("Something saved here was damaged, and is set aside. Check your seat and marks.")


@dataclass(frozen=True)
class Trouble:
    tag: str
    """A word or two, for the play screen."""
    words: str
    is_quiet: bool = False
    needs_catching_up: bool = False


def storage_troubles(shelf: KeepingShelf, *databases: Database) -> list[Trouble]:
    found = []
    if cause := next(iter(shelf.problems.values()), None):
        words = tr("This phone can't save: {cause}.", cause=cause)
        comfort = tr("Play on: it keeps a spare copy until it can.")
        if shelf.in_memory_only:
            comfort = tr("Nothing is lost while the app stays open.")
        unread = tr("It can't read its saved games either, but has not changed them.")
        words = sentences(words, comfort, unread if shelf.unread else None)
        found.append(Trouble(tr("Not saved"), words))
    if any(database.was_damaged or database.name in shelf.damaged for database in databases):
        found.append(Trouble(trc("storage", "Damaged"), DAMAGED(), is_quiet=True))
    return found


def scores_age(session: AnySession) -> str:
    match session.contact.minutes_behind:
        case None:
            return tr("Scores may be old.")
        case 0:
            return tr("Scores are under 1 min old.")
        case minutes if minutes < 120:
            return trn("Scores are {count} min old.", "Scores are {count} min old.", minutes)
        case minutes if minutes < 48 * 60:
            return trn(
                "Scores are {count} hour old.", "Scores are {count} hours old.", minutes // 60
            )
        case minutes:
            days = minutes // (24 * 60)
            return trn("Scores are {count} day old.", "Scores are {count} days old.", days)


def troubles(session: AnySession) -> list[Trouble]:
    """The most pressing first."""
    connection = session.connection
    databases = session.device.database, session.stored.database
    found = storage_troubles(session.platform.shelf, *databases)
    if session.platform.shelf.is_full:
        words = tr("To make room, tap Menu and then Home.")
        found.append(Trouble(trc("storage", "Full"), words, is_quiet=True))
    if question := session.view.question:
        found.append(Trouble(tr("Tap to answer"), question.words))
    if count := len(session.view.unsettled):
        words = tr("Some entries clash. Tap one marked 'To settle', and choose what stands.")
        # Translators: very short. That many entries clash with others.
        found.append(Trouble(trn("{count} to settle", "{count} to settle", count), words))
    if connection.problem:
        found.append(Trouble(tr("Host says"), connection.problem))
    if session.contact.is_adrift:
        words = tr("This phone is not live with the others.")
        if session.view.seating.has_started:
            words = sentences(scores_age(session), words)
        # Translators: a short button, to get the scores that this phone has missed.
        found.append(Trouble(tr("Catch up"), words, is_quiet=True, needs_catching_up=True))
    elif connection.state is State.OFFLINE and session.contact.has_server:
        tag = tr("Offline")
        if count := len(connection.waiting):
            # Translators: very short. That many entries have not been sent.
            tag = trn("Offline, {count} unsent", "Offline, {count} unsent", count)
        words = tr("This phone can't reach the host. Play on: it catches up by itself.")
        found.append(Trouble(tag, words, is_quiet=True))
    build = session.platform.build
    if build and connection.host.build not in (None, build):
        words = tr("The host has a newer app. Reload the page when you like: nothing is lost.")
        found.append(Trouble(tr("Reload"), words, is_quiet=True))
    return sorted(found, key=lambda trouble: trouble.is_quiet)
