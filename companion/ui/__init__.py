"""The shell, and the widgets that games share. Screens show what the rules worked out."""
