"""Tools that make files which are kept in assets/."""
