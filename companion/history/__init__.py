"""Past games, statistics, export and import. It knows no game, and no screen."""
