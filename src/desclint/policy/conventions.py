"""Each forge's words and habits. They stand apart from its API, since a local check needs them."""

import re
from typing import NamedTuple

from desclint.document.reader import MAX_CHARACTERS
from desclint.text.phrasing import plural

FORM_ENDINGS = (".yaml", ".yml")  # of a template that Gitea and Forgejo show as a form
LONGEST_DESCRIPTION = 1_048_576  # GitLab's limit. Gitea has none


class Conventions(NamedTuple):
    name: str  # as --forge takes it
    title: str
    host_words: tuple[str, ...]  # a host whose name has one of these runs this forge
    host_variables: tuple[str, ...]  # those in which its tools and its CI name a host
    template_folders: tuple[str, ...]  # in the order that it looks
    new_template: str  # where a first template belongs
    token_bots: str  # a pattern for the accounts that stand for its CI and its tokens
    how_to_rerun: str  # Markdown, for an author whose description failed
    noun: str = "pull request"
    sigil: str = "#"
    has_actions: bool = True  # its CI speaks the protocol of GitHub Actions
    max_characters: int = MAX_CHARACTERS  # of a description that gets a verdict
    appends_closing_line: bool = False  # "Closes #12", for a branch named 12-...
    draft_prefix: str | None = None  # a pattern for the start of a title that marks a draft

    def is_token_bot(self, login: str) -> bool:
        return re.fullmatch(self.token_bots, login, re.IGNORECASE) is not None

    def without_draft_prefix(self, title: str) -> str:
        """Return the title as it will be once the pull request is marked as ready."""
        if not self.draft_prefix:
            return title
        return re.sub(rf"(?i)\A(?:(?:{self.draft_prefix})\s*)+", "", title)

    def pulls(self, number: int, kind: str = "") -> str:
        """Count them, as in "3 older merge requests"."""
        return plural(number, f"{kind} {self.noun}".lstrip())


GITHUB = Conventions(
    name="github",
    title="GitHub",
    host_words=("github", "ghe"),
    host_variables=("GH_HOST",),
    template_folders=(".github", "", "docs"),
    new_template=".github/pull_request_template.md",
    token_bots=r"github-actions\[bot\]",
    how_to_rerun=(
        "Editing the description re-runs this check, so you don't need to push a commit. "
        "To edit it, choose **⋯** and then **Edit** on the pull request's first comment. "
        "The title has an **Edit** button of its own."
    ),
)
GITLAB = Conventions(
    name="gitlab",
    title="GitLab",
    host_words=("gitlab",),
    host_variables=("GITLAB_HOST", "GITLAB_URI", "GL_HOST", "CI_API_V4_URL"),
    template_folders=(".gitlab/merge_request_templates",),
    new_template=".gitlab/merge_request_templates/Default.md",
    token_bots=r"(?:project|group)_\d+_bot(?:\d*|_\w+)",
    how_to_rerun=(
        "Choose **Edit** at the top of the merge request. Editing starts no pipeline, so "
        "afterwards retry this job, or choose **Run pipeline** on the **Pipelines** tab."
    ),
    noun="merge request",
    sigil="!",
    has_actions=False,
    max_characters=LONGEST_DESCRIPTION,
    appends_closing_line=True,
    draft_prefix=r"draft:|\[draft\]|\(draft\)",
)
GITEA = GITHUB._replace(
    name="gitea",
    title="Gitea",
    host_words=("gitea",),
    host_variables=("GITEA_INSTANCE_URL", "GITEA_SERVER_URL"),
    # Gitea ignores the last, but it is a better guess than no template: this may be Forgejo.
    template_folders=("", ".gitea", ".github", ".forgejo"),
    new_template=".gitea/pull_request_template.md",
    token_bots="gitea-actions",
    max_characters=LONGEST_DESCRIPTION,
    draft_prefix=r"wip:|\[wip\]",
)
FORGEJO = GITEA._replace(
    title="Forgejo",
    host_words=("forgejo", "codeberg"),
    host_variables=("FORGEJO_SERVER_URL",),
    template_folders=("", ".forgejo", ".gitea", ".github", "docs"),
    token_bots="(?:gitea|forgejo)-actions",
)

FORGES = {forge.name: forge for forge in (GITHUB, GITLAB, GITEA)}


def overruled(found: Conventions | None, name: str | None) -> Conventions | None:
    """Apply `--forge NAME`, by which Forgejo stays Forgejo."""
    return FORGES[name] if name and not (found and found.name == name) else found
