"""What any game on these handhelds would need: a loop, a stage, lettering, menus and sound.

Nothing here knows about cards, seats or cases.
"""
