"""Steps that the tests of phones with no host share."""

import re


def pair(inviter, newcomer):
    """The inviter is showing its code, and the newcomer has a "Scan a code" button."""
    newcomer.scan_from(inviter.sees("Play live"))
    inviter.scan_from(newcomer.sees("Show them this"))
    newcomer.lacks("Show them this")


def assert_no_secret_was_sent(phones, public, secrets):
    """`public` shows that the frames are the real ones, and that cards can be seen in them."""
    frames = "\n".join(frame for phone in phones for frame in phone.sent)
    assert public in frames
    assert not re.search(r'"kind":"(dealt|marked|secret|noted)"|"id":"[\w-]{12}\.p', frames)
    assert [secret for secret in secrets if secret in frames] == []
