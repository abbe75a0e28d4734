"""The static site. It needs no server, no network and no JavaScript to be read."""
