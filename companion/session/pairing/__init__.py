"""Links between phones. They are imported only when a phone pairs."""
