"""The app's surroundings in a browser's worker."""
