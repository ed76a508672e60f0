"""Scare Tactix: build a team of ghosts, and race to scare enough humans."""
