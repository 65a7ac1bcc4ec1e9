"""A case from its deal to its close: the loop, the seats, the board, and its screens."""
