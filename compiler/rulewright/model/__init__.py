"""The intermediate representation: kinds, entries, terms and packs."""
