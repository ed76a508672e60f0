"""The site and the relay. None of this runs on a phone, and it knows no game."""
