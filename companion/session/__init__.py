"""This device at one table, with no Flet in it."""
