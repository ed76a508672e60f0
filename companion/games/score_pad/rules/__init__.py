"""The rules of the Score Pad. They need only the standard library."""
