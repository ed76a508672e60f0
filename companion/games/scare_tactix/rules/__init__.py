"""The rules of Scare Tactix. They need only the standard library."""
