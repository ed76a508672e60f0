"""Builds the static site: byte code, fonts and bundles. It never runs on a phone."""
