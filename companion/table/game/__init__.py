"""What a game gives a table: its rules, its reasons, its secrets and its records."""
