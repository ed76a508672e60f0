"""Contact sheets of every screen, to look through: python -m docs.gallery FOLDER [TOUR ...]"""

import argparse
import io
import tempfile
from collections import defaultdict
from pathlib import Path

from PIL import Image, ImageDraw

from languages.catalogues import CODES
from tests.support.host import HostProcess
from tests.support.languages import PSEUDO, foreign_phones
from tests.support.phone import Phone, chromium
from tests.support.shapes import SHAPES, Shape, faults
from tests.support.tour import TOURS

SHEET_WIDTH, SHEET_HEIGHT, GAP = 2000, 1400, 18


def shoot(phone: Phone, shape: Shape, name: str) -> Image.Image:
    phone.take_shape(shape)
    for fault in faults(phone):
        print(f"{name}, {shape.name}: {fault}")
    picture = Image.open(io.BytesIO(phone.page.screenshot()))
    picture.thumbnail((650, 600))
    return picture


def save_sheets(pictures: dict[str, Image.Image], stem: Path) -> None:
    width, height = (side + GAP for side in next(iter(pictures.values())).size)
    across, down = SHEET_WIDTH // width, SHEET_HEIGHT // height
    named = list(pictures.items())
    for number, start in enumerate(range(0, len(named), across * down), 1):
        some = named[start : start + across * down]
        sheet = Image.new("RGB", (across * width, -(-len(some) // across) * height), "grey")
        for at, (name, picture) in enumerate(some):
            x, y = at % across * width, at // across * height
            ImageDraw.Draw(sheet).text((x, y + 1), name, "white", font_size=13)
            sheet.paste(picture, (x, y + GAP))
        sheet.save(f"{stem}-{number}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", default=[tour.__name__ for tour in TOURS])
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--language", choices=[*CODES, PSEUDO])
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for tour in (tour for tour in TOURS if tour.__name__ in args.tours):
        seen: dict[str, dict[str, Image.Image]] = defaultdict(dict)
        with (
            tempfile.TemporaryDirectory() as data,
            HostProcess(data) as host,
            chromium() as browser,
        ):
            if args.language:
                phones = foreign_phones(browser, args.language, tour)
            else:
                phones = [Phone(browser, reduced_motion="reduce") for _ in range(2)]
            for phone in phones if args.large_text else ():
                phone.use_largest_text()
            try:
                for stop, (phone, name) in enumerate(tour(host, *phones), 1):
                    for shape in args.shapes:
                        seen[shape][f"{stop}. {name}"] = shoot(phone, SHAPES[shape], name)
                    phone.take_shape(SHAPES["tall"])
            finally:
                print(*(error for phone in phones for error in phone.errors), sep="\n")
                for number, phone in enumerate(phones):
                    phone.screenshot(args.folder / f"last-{number}.png")
                for shape, pictures in seen.items():
                    save_sheets(pictures, args.folder / f"{tour.__name__}-{shape}")


if __name__ == "__main__":
    main()
