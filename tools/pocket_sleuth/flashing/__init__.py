"""Putting the game on a drive or in a folder, without harm to what is there."""
