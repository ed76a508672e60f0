"""Mystery Monster's facts, in this device's language."""
