"""The `companion` command. Each job imports only what it needs."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.games import GAMES
from companion.settings import SETTINGS
from companion.table.game.records import play_record, read_record
from companion.table.log.json_file import MAX_BYTES, parse_file


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that can't show a name must not stop the command.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with suppress(KeyboardInterrupt):
            args.run(args)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"companion: {where}{error.strerror or error}", file=sys.stderr)
        return 1
    except ValueError as error:
        print(f"companion: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="companion",
        description=f"{SETTINGS.name}. With no command, serve the app and relay its tables.",
    )
    _add_host_options(parser)
    parser.set_defaults(
        run=_serve, host="0.0.0.0", port=SETTINGS.port, url=None, data_dir=None, no_browser=False
    )
    commands = parser.add_subparsers(metavar="COMMAND", dest="command")
    _add_host_options(commands.add_parser("desktop", help="also run the app in its own window"))

    build = commands.add_parser("build", help="write the app as a static site")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=_build)

    replay = commands.add_parser("replay", help="work out a game record's result")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--seat", metavar="NAME", help="add what this player knows")
    replay.add_argument("--json", action="store_true", help="print JSON, not a readable sheet")
    replay.set_defaults(run=_replay)
    return parser


def _add_host_options(parser: argparse.ArgumentParser) -> None:
    # With no defaults here, an option works before the command or after it.
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("--host", metavar="ADDRESS", help="listen only on this address")
    add("--port", type=_port, metavar="N", help=f"default: {SETTINGS.port}")
    add("--url", metavar="JOIN_URL", help="the address to put in QR codes")
    add("--data-dir", type=Path, metavar="DIR", help="where tables are kept")
    add("--no-browser", action="store_true", help="don't open a browser here")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _serve(args: argparse.Namespace) -> None:
    import platformdirs

    from companion.host.addresses import read_url
    from companion.host.host import Host
    from companion.host.serve import serve

    url = None if args.url is None else read_url(args.url)
    data_dir = args.data_dir or platformdirs.user_data_path("table-companion", appauthor=False)
    host = Host(args.host, args.port, url, data_dir)
    if args.command == "desktop":
        from companion.desktop import desktop

        desktop(host, data_dir, browse=not args.no_browser)
    else:
        serve(host, browse=not args.no_browser)


def _build(args: argparse.Namespace) -> None:
    from companion.site.build import prepare_site, write_site

    write_site(prepare_site(has_relay=False), args.folder)
    print(f"The site is in {args.folder}. Any web server can serve it, under any path.")


def _replay(args: argparse.Namespace) -> None:
    with args.file.open("rb") as file:
        record = read_record(parse_file(file.read(MAX_BYTES + 1)), GAMES.rules)
    result = play_record(record, args.seat)
    sheet = "The table stopped early.\n" * ("stopped" in result) + record.rules.report(result)
    print(json.dumps(result, indent=2) if args.json else sheet)
