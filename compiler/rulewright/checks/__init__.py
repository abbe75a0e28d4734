"""The checks, one to a file. every.py lists them."""
