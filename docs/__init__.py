"""What goes with the docs: the example game, and the scripts that make the pictures."""
