"""What the app does with a link that is opened, scanned or pasted."""

from companion.sync.links import is_pairing_code, read_link
from companion.ui.app import App


async def open_link(app: App, text: str) -> None:
    try:
        if is_pairing_code(text):
            # Imported only when asked for, so that opening the app doesn't pay for it.
            from companion.ui.pairing import take_code

            await take_code(app, text)
            return
        link = read_link(text)
    except ValueError as error:
        app.moved()
        app.say(str(error), is_warning=True, stays=app.session is None)
    else:
        app.hush()
        await app.open_table(link)
