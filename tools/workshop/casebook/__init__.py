"""Makes the casebook's puzzles. Run it with `make casebook`."""
