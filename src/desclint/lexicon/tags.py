"""What a phrase can mean. Each language lists its phrases under these names."""

from typing import Literal

# In a prompt.
PromptWord = Literal[
    "ask",  # a verb that asks for the author's words
    "wanted",  # a noun for those words: "a description of ..."
    "article",  # opens a short phrase that names them: "The current plan."
    "tells",  # makes that phrase a statement: "The plan is fixed."
    "question",  # opens a question that yes or no cannot answer
    "choose",  # asks for a tick or a choice
    "box",  # makes any request one for a tick: "put an x"
    "remind",  # opens a reminder of something to do elsewhere
    "invite",  # offers a place to write, without asking
    "polite",  # changes nothing: "please"
    "but",  # changes nothing either, and opens a clause
    "remove",  # takes something out
    "skip",  # leaves something unanswered
    "done",  # a form of that which may only tell what happened: "list the tests that you skipped"
    "it",  # may follow either, where another word would be what is removed
    "until",  # so it must be answered in the end
    "threat",  # what happens to those who skip it
    "optional",
    "required",
    "needed",  # says something only when it is negated
    "only_needed",  # required of some pull requests, and so not of all
    "not",  # negates what follows
    "not_after",  # negates what went before
    "may",  # grants; a negation before it is about something else
    "if",  # a condition, wherever it stands
    "when",  # a condition, if it opens the sentence
    "hypothesis",  # an "if" after this is part of the question: "what happens if"
    "every",  # makes no condition of what follows: "all changes must"
    "only",  # a condition, after a noun: "bug fixes only"
    "if_relevant",  # a condition that leaves the choice to the author
    "if_so",  # follows a yes
    "otherwise",  # the branch for when there is nothing to report
    "nothing",  # what to write in that case
    "any",  # expects nothing where there is nothing: "list any risks"
    "section",
    "sections",
    "anything",  # every section above the form, and a detail inside a section
    "vague",  # means either of the two above only beside a permission or a condition
    "following",
    "detail",  # something smaller than a section
    "staff",  # someone other than the author
    "fills",  # what they do to a section
    "also",  # joins two requests
    "aside",  # what follows is an example or an emphasis
]

# In a title. Where a title has several, the first in this list is its topic.
Topic = Literal[
    "checklist",
    "media",
    "catch_all",
    "ai",
    "kind",  # of change
    "release_note",
    "result",  # of a test
    "test",
    "reviewers",
    "notice",
    "breaking",
    "risk",
    "docs",
    "state",  # before, or after
    "category",  # one heading of a changelog
    "why",
    "issue",
    "how",
    "summary",
    "what",
    "page",  # names the form itself
]
TitleWord = Literal[
    Topic,
    "filler",  # says nothing of the topic: "of this pull request"
    "joiner",  # stands between two titles
    "callout",  # opens a remark that only looks like a title: "Note:"
]

# In an answer.
Reply = Literal[
    "stand_in",  # a promise to write something later
    "not_applicable",
    "refusal",  # those of the above that only say no, and so excuse no box
    "closing",  # the keyword of "Closes #12"
    "lead_in",  # says nothing by itself: "Part of", "Thanks"
    "pointer",  # where to look instead: the title, the commits
    "unfilled",  # stands where an issue's number should
]
