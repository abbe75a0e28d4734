"""How every output marks what is for the game master."""

SECRET = "Secret"
GM_TEXT = "For the game master"
