"""Buttons, text and the frame. They know no table."""
