"""What a fitted policy changes."""

from typing import NamedTuple

from desclint.audit.tally import Audit
from desclint.config.writing import Proposal
from desclint.text.phrasing import plural

_FEW = 10


class Comparison(NamedTuple):
    proposal: Proposal
    before: Audit
    after: Audit
    read: int  # pull requests; of a long history, the two audits cover only the first

    @property
    def warnings(self) -> list[str]:
        before, after = self.before, self.after
        warnings = [*filter(None, [before.shallow]), *after.warnings]
        if before.partial:
            warnings.append(f"The policy is fitted to a partial history. {before.partial}")
        if after.unchecked:
            unchecked = plural(after.unchecked.total(), "pull request")
            warnings.append(f"{unchecked} could not be checked. `desclint audit` says why.")
        if after.judged < _FEW:
            warnings.append(
                f"The fit is rough: it rests on {plural(after.judged, 'pull request')}."
            )
        return warnings
