"""The facts of Shady Pets, in this device's language."""
