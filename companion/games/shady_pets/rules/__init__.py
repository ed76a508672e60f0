"""The rules of Shady Pets. They need only the standard library."""
