"""The bots whose text has no shape that gives it away. A new one is one row."""

from typing import Literal, NamedTuple

# Where a block ends if it has no closing marker. None runs past the template's next section.
Until = Literal["line", "paragraph", "list", "heading", "end"]


class Bot(NamedTuple):
    """Texts are in lower case. A comment is given as `<text>`, a heading as `#text`, and a bold
    heading that follows a rule or opens the description as `#**text`."""

    name: str
    start: str  # how its first line or comment opens
    until: Until = "end"
    end: str = ""  # how its closing marker opens
    rest: str = ""  # a pattern for what must follow `start`
    goes_on: str = ""  # a pattern for further paragraphs that belong to it
    spares: str = ""  # a pattern for lines inside the block that count as the author's


_SUMMARISERS = r"(?:coderabbit|sourcery|cubic|bito)"
_ISSUE_LINK = r"fixes [\w./-]*#\d+$"

# They summarise the change, and may quote any words of it.
REVIEW_BOTS = (
    Bot("CodeRabbit", "<this is an auto-generated comment", end="<end of auto-generated comment"),
    Bot("cubic", "<this is an auto-generated description", end="<end of auto-generated descr"),
    Bot("a review bot", "#summary by ", "heading", rest=_SUMMARISERS),
    Bot("a review bot", "#**summary by ", "heading", rest=_SUMMARISERS),
    Bot("a review bot", "summary by ", "heading", rest=_SUMMARISERS + "$"),
    Bot("Cursor", "<cursor_summary>", end="</cursor_summary>"),
    Bot("Greptile", "<greptile_comment>", end="</greptile_comment>"),
    Bot("Qodo", "#**pr type", rest="$"),
    Bot("Ellipsis", "<ellipsis_hidden>", end="<ellipsis_hidden>"),
    Bot("Macroscope", "<macroscope's pull request summary starts", end="<macroscope's pull"),
    Bot("Rovo Dev", "<rovo dev code review status>"),
)
BOTS = (
    *REVIEW_BOTS,
    Bot("Cursor", "<cursor_agent_pr_body_end>", "heading"),
    Bot("Cursor", "made with cursor", "line", rest=r"\.?$"),
    Bot("Cursor", "made-with: cursor", "line"),
    Bot("Copilot", "<start copilot coding agent suffix>", "line", goes_on=r"created from |$"),
    Bot("Copilot", "<start copilot coding agent tips>", spares=_ISSUE_LINK),
    Bot("Copilot", "<start copilot original prompt>", spares=_ISSUE_LINK),
    Bot("Conductor", "<conductor-workspace-link>"),
    Bot("Devin", "<devin-review-badge-begin>", end="<devin-review-badge-end>"),
    Bot("Devin", "#link to devin", "heading"),
    Bot("Devin", "#requested by", "heading", rest=":?$"),
    Bot("Devin", "link to devin", "paragraph"),
    Bot("Devin", "requested by", "line", rest=r"(?::(?: \S+){0,4}| @[\w-]+)?$"),
    Bot("Graphite", "this stack of pull requests is managed by", "paragraph"),
    Bot("GitButler", "<gitbutler footer boundary top>", end="<gitbutler footer boundary bottom>"),
    Bot("Git Town", "<branch-stack-start>", end="<branch-stack-end>"),
    Bot("Reviewable", "<reviewable:start>", end="<reviewable:end>"),
    Bot("ghstack", "stack from ghstack", "list"),
    Bot("Sapling", "stack created with sapling", "list"),
    Bot("Sapling", "<begin sapling footer>", "list"),
    Bot("Read the Docs", "<readthedocs-preview ", end="<readthedocs-preview ", rest=r"\S+ start>"),
    Bot("Mergify", "this is an automatic backport of pull request", "paragraph"),
    Bot("Claude Code", "https://claude.ai/code/", "line", rest=r"\S*$"),
    Bot("Codex", "codex task", "line", rest="$"),
    Bot("Codex", "https://chatgpt.com/codex/", "line", rest=r"\S*$"),
    Bot("Jules", "pr created automatically by jules", "paragraph"),
    Bot(
        "a merge script",
        "closes #",
        "paragraph",
        rest=r"\d+ from [^\s/]+/\S+(?:$| and squashes)",
        goes_on=r"closes #\d+$|[0-9a-f]{7,40} \[",
    ),
    Bot("git", "(cherry picked from commit ", "line", rest=r"\w+\)$"),
)

# What a template writes where it wants a bot's text: "@coderabbitai summary", "copilot:all".
PLACEHOLDER = r"@\w*(?:ai|bot)(?:-\w+)? \w+|@sourcery-ai \w+|(?:copilot|pr_agent):\w+"
