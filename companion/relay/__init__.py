"""Keeps public entries and passes them on. It knows no game."""
