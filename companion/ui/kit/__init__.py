"""What a game builds its screens from."""
