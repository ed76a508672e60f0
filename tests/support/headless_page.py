"""One load of the app: a real Flet session, and a stand-in for the browser around it."""

import flet as ft
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub
from msgpack import packb

from companion.storage.keeping_shelf import KeepingShelf
from companion.ui.shell import start
from tests.support.any_phone import Download
from tests.support.headless_host import PhoneSocket
from tests.support.headless_peers import Camera, Peers
from tests.support.headless_reader import read
from tests.support.headless_time import Program

APOLOGY = "This can't be shown"
_ENCODE = configure_encode_object_for_msgpack(BaseControl)


class Platform:
    """The app's `Platform`, as a browser gives it."""

    def __init__(self, phone, program, site, route):
        self.shelf = KeepingShelf(phone.shelf, phone.spare.texts, phone.spare.keep)
        self.text_scale = phone.text_scale
        self.site, self.route, self.can_go_back = site, route, False
        self.is_drawn = self.is_awake = False
        self.sockets, self._phone, self._program = [], phone, program
        self._host = phone.room.host
        self._has_relay = site in (self._host.url, self._host.local_url)
        self.build = self._host.build
        is_secure = site.startswith(("https:", "http://localhost"))
        self.camera = Camera(phone, program) if is_secure else None
        self.new_peer = Peers(phone, program)
        self.can_vibrate, self.clears_storage = not phone.is_iphone, phone.is_iphone

    @property
    def languages(self):
        return self._phone.languages

    async def catalogue(self, code):
        return None if self._phone.lacks_languages else self._phone.catalogue(code)

    def show_language(self, code, *, is_chosen):
        self.language = code

    def host_of(self, link_site):
        return self.site

    def dial(self, site):
        return self._connect if self._has_relay else None

    def listen(self, on_back, on_link):
        self.on_back, self.on_link = on_back, on_link
        return self.route

    def watch_touches(self, on_touch):
        self.on_touch = on_touch
        return True

    def show_route(self, route, can_go_back):
        self.route, self.can_go_back = route, can_go_back

    def drawn(self):
        self.is_drawn = True

    def alarm(self, *, sound, buzz, now, is_tick=False, words=None):
        if words:
            self._phone.spoken.append((words, self._phone.room.timeline.elapsed))
        elif is_tick:
            self._phone.ticks.append(self._phone.room.timeline.elapsed)
        elif now:
            self._phone.alarms.append({"sound": sound, "buzz": buzz})

    async def did_copy(self, text):
        return self._phone.copied[-1:] == [text]

    def keep_scores(self, scores):
        self._phone.kept_scores = scores

    def keep_awake(self, is_on):
        self.is_awake = is_on

    def _connect(self, events):
        self.sockets.append(PhoneSocket(self._phone, self._program, self._host, events))
        return self.sockets[-1]


class Page(Connection):
    """Takes the place of Flet's client."""

    def __init__(self, phone, site, route):
        super().__init__()
        self.program = self.loop = Program(phone.room.timeline, phone.skew)
        self.platform = Platform(phone, self.program, site, route)
        self.pubsubhub = PubSubHub()
        self.session = Session(self)
        self._phone, self._errors, self._nodes = phone, phone.room.timeline.errors, None
        self.program.post(lambda: self.program.create_task(self._start()))

    async def _start(self):
        _context_page.set(self.session.page)
        self.session.apply_page_patch({"web": True, **self._phone.size})
        packb(self.session.get_page_patch(), default=_ENCODE)
        await start(self.session.page, self.platform, self._phone.games)

    @property
    def view(self):
        return self.session.page.views[0]

    @property
    def nodes(self):
        if self._nodes is None:
            self._nodes = read(self.view)
        return self._nodes

    def send_event(self, control, name, data=None, **changes):
        async def dispatch():
            self.session.apply_patch(control._i, changes)
            await self.session.dispatch_event(control._i, name, data)

        self.program.post(lambda: self.program.create_task(dispatch()))

    def pick_file(self, name, data):
        services = self.session.page._services._services
        *_, picker = (s for s in services if isinstance(s, ft.FilePicker) and s.on_result)
        file = {"id": 0, "name": name, "size": len(data), "bytes": data}
        self.send_event(picker, "result", {"files": [file]})

    def send_message(self, message):
        # Flet's next diff relies on what encoding leaves behind.
        packed, body = packb([message.action, message.body], default=_ENCODE), message.body
        self._nodes = None
        if APOLOGY.encode() in packed:
            self._errors.append(f"A screen says: {APOLOGY}")
        if message.action is MessageAction.SESSION_CRASHED:
            self._errors.append(f"The session crashed: {body.message}")
        elif message.action is MessageAction.INVOKE_METHOD:
            if body.name == "save_file":
                self._phone.saved.append(Download(body.args["file_name"], body.args["src_bytes"]))
            answer = self.session.handle_invoke_method_results
            self.program.post(answer, body.control_id, body.call_id, None, None)

    def close(self):
        for socket in self.platform.sockets:
            socket.close()
        self.platform.new_peer.vanish()
        self.program.kill()
