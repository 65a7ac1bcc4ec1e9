"""The failures that `sleuth` reports in one line."""


class SleuthError(Exception):
    """The command could not do its job. The message is for the user."""

    exit_status = 1


class UsageError(SleuthError):
    """The command was called wrongly."""

    exit_status = 2
