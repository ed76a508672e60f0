"""The Coach level's screens. They are imported only at a table that has chosen it."""
