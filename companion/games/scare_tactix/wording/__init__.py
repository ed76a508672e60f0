"""Scare Tactix in words: its facts, its guide and its paper sheet."""
