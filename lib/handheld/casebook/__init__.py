"""The casebook: chapters of puzzles, each with a lesson, solved on the notebook's screens."""
