"""What is wrong at the moment with this device's storage, its connection or the log."""

from dataclasses import dataclass

from companion.session.session import AnySession
from companion.storage.database import Database
from companion.storage.keeping_shelf import KeepingShelf
from companion.sync.connection import State

CATCH_UP = "Catch up"
DAMAGED = "Something saved here was damaged, and is set aside. Check your seat and marks."


@dataclass(frozen=True)
class Trouble:
    tag: str
    """A word or two, for the play screen."""
    words: str
    is_quiet: bool = False


def storage_troubles(shelf: KeepingShelf, *databases: Database) -> list[Trouble]:
    found = []
    if cause := next(iter(shelf.problems.values()), None):
        words = f"This phone can't save: {cause}. Play on: it keeps a spare copy until it can."
        if shelf.in_memory_only:
            words = f"This phone can't save: {cause}. Nothing is lost while the app stays open."
        if shelf.unread:
            words += " It can't read its saved games either, but has not changed them."
        found.append(Trouble("Not saved", words))
    if any(database.was_damaged for database in databases):
        found.append(Trouble("Damaged", DAMAGED, is_quiet=True))
    return found


def scores_age(session: AnySession) -> str:
    match session.contact.minutes_behind:
        case None:
            return "Scores may be old."
        case 0:
            return "Scores are under 1 min old."
        case minutes if minutes < 120:
            return f"Scores are {minutes} min old."
        case minutes if minutes < 48 * 60:
            return f"Scores are {minutes // 60} hours old."
        case minutes:
            return f"Scores are {minutes // (24 * 60)} days old."


def troubles(session: AnySession) -> list[Trouble]:
    """The most pressing first."""
    connection = session.connection
    databases = session.device.database, session.stored.database
    found = storage_troubles(session.platform.shelf, *databases)
    if session.platform.shelf.is_full:
        found.append(Trouble("Full", "To make room, tap Menu and then Home.", is_quiet=True))
    if question := session.view.question:
        found.append(Trouble("Tap to answer", question.words))
    if count := len(session.view.unsettled):
        words = "Some entries clash. Tap one marked 'To settle', and choose what stands."
        found.append(Trouble(f"{count} to settle", words))
    if connection.problem:
        found.append(Trouble("Host says", connection.problem))
    if session.contact.is_adrift:
        words = "This phone is not live with the others."
        if session.view.seating.has_started:
            words = f"{scores_age(session)} {words}"
        found.append(Trouble(CATCH_UP, words, is_quiet=True))
    elif connection.state is State.OFFLINE and session.contact.has_server:
        unsent = f", {len(connection.waiting)} unsent" if connection.waiting else ""
        words = "This phone can't reach the host. Play on: it catches up by itself."
        found.append(Trouble(f"Offline{unsent}", words, is_quiet=True))
    build = session.platform.build
    if build and connection.host.build not in (None, build):
        words = "The host has a newer app. Reload the page when you like: nothing is lost."
        found.append(Trouble("Reload", words, is_quiet=True))
    return sorted(found, key=lambda trouble: trouble.is_quiet)
