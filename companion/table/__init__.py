"""The table itself, undo and the next game. Nothing here knows a game."""
