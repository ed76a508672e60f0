"""Shady Pets: find the four Mystery Pets by ruling out the other 28 cards."""
