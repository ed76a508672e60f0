"""The screens that every game has."""
