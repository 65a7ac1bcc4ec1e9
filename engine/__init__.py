"""The rules, the detectives and the save format, in small integers. No display, clock or files."""
