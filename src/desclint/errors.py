"""The ways in which desclint can fail to reach a verdict."""


class DesclintError(Exception):
    """desclint could not judge. The message names the cause, in words for a user."""


class LimitError(DesclintError):
    """An input is larger or more intricate than desclint agrees to read."""


class PolicyError(DesclintError):
    """A policy file, or the template that it relies on, cannot be used."""


class UnreadableError(DesclintError):
    """A file is absent, or is not text."""
