"""What a repair works on."""

from typing import NamedTuple

from desclint.description.model import Description
from desclint.description.repair.blocks import Block, blocks_of
from desclint.description.repair.editing import lines_of
from desclint.description.repair.excerpts import Excerpts


class Subject(NamedTuple):
    lines: list[str]  # as the author saved them, with their ends
    description: Description
    blocks: list[Block]
    excerpts: Excerpts

    @classmethod
    def of(cls, text: str, description: Description, excerpts: Excerpts) -> "Subject":
        return cls(lines_of(text), description, blocks_of(description, excerpts.footer), excerpts)
