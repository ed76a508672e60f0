"""Entries, their graph and their order, and the arrangements that every table has."""
