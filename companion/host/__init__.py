"""The laptop's web server. It never runs on a phone."""
