"""Importing this imports all that a snapshot holds: see assets/web/snapshot.js."""

import gc
from importlib import import_module

gc.disable()
import_module("companion.ui.shell")
for _package in import_module("companion.games").GAMES.packages.values():
    import_module(f"{_package}.screens")
