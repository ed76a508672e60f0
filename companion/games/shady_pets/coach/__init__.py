"""The coach: odds and advice from what one seat knows. It needs only the standard library."""
