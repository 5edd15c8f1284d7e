"""What a fitted policy changes."""

from typing import NamedTuple

from desclint.audit.tally import Audit
from desclint.config.writing import Proposal

_FEW = 10


class Comparison(NamedTuple):
    proposal: Proposal
    before: Audit
    after: Audit
    read: int  # pull requests; of a long history, the two audits cover only the first

    @property
    def warnings(self) -> list[str]:
        before, after = self.before, self.after
        warnings = [*before.gaps, *after.warnings]
        if before.partial:
            warnings.append(f"The policy is fitted to a partial history. {before.partial}")
        if after.unchecked:
            unchecked = after.forge.pulls(len(after.unchecked))
            warnings.append(f"{unchecked} could not be checked. `desclint audit` says why.")
        if after.judged < _FEW:
            warnings.append(f"The fit is rough: it rests on {after.forge.pulls(after.judged)}.")
        return warnings
