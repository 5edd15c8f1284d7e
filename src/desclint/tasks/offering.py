"""The name under which tasks/live.py still imports `with_repair`."""

from desclint.tasks.check import with_repair

__all__ = ["with_repair"]
