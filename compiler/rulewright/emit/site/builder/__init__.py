"""The character builder: a page, its scripts, and the data of each setting."""
