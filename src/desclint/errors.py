"""The ways in which desclint can fail to reach a verdict."""


class DesclintError(Exception):
    """desclint could not judge. The message names the cause, in words for a user."""


class LimitError(DesclintError):
    """An input is larger or more intricate than desclint agrees to read."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(cause, advice)
        self.cause = cause  # a clause, without its full stop
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.cause}. {self.advice}".rstrip()

    def about(self, name: str) -> "LimitError":
        return LimitError(f"{name}: {self.cause}", self.advice)


class PolicyError(DesclintError):
    """A policy file, or the template that it relies on, cannot be used."""


class UnreadableError(DesclintError):
    """A file is absent, or is not text."""


class ForgeError(DesclintError):
    """A request to a forge failed."""

    def __init__(self, message: str, status: int | None = None, said: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.said = said  # the forge's own words

    @property
    def is_refusal(self) -> bool:
        """The forge works, and will not let this token do this."""
        return self.status in (401, 403, 404) and not isinstance(self, RateLimitError)

    def advising(self, advice: str) -> "ForgeError":
        return type(self)(f"{self} {advice}", self.status, self.said)


class RateLimitError(ForgeError):
    """The forge will answer again, but not soon."""
