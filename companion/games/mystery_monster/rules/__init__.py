"""The rules of Mystery Monster. They need only the standard library."""
