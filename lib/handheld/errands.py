"""Why a Python was started, as the last one's note says."""

POWER_ON = 0  # there was no note
CAUGHT_UP = 1  # the save's file has been brought up to date, and so had to be closed
CONTINUE = 2
NEW_CASE = 3
TITLE = 4
TAKE_DOWN = 5  # continue the shelved case
