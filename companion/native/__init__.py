"""The app on CPython: in a window, in Flet's web view, or in a store build."""
