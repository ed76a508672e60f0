"""Odds and advice for Mystery Monster. They need only the standard library."""
