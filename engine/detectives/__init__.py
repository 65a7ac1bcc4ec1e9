"""The computer players. Levels differ in what they notice and plan, never in what they see."""

EASY = 0
MEDIUM = 1
HARD = 2
EXPERT = 3
ADVISER = 4  # gives a person hints: an Expert that reads nothing into the others' choices
