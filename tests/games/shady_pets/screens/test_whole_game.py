from tests.games.shady_pets.screens.whole_game import play


def test_from_the_code_to_a_winner(room):
    play(room.host, room.phone)
