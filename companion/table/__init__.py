"""Entries, merging, the secrets filter and records. Nothing here knows a game."""
