"""Screens over one seat's view: notepad, log, hint and accusation.

They are given a stage and a `SeatView`, and nothing that leads to a hidden card.
"""
