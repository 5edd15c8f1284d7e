"""English."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "describ*|explain*|summari*|provide|list|write|tell|outline|detail|clarify|specify"
    "|include|mention|link|paste|insert|enter|put|add|fill|give|state|say|show|demonstrate|replace"
    "|reference|indicate|share|attach|type|note|disclose|document|confirm|tag|highlight|call out"
    "|identify|discuss|answer|name|let us know|disclose if|state if|indicate if|specify if"
    "|confirm if|say if|disclose if any|or write|or put|or enter|or state|or say|or type"
    "|or explain|let us know if|yes no|no yes|yes or no|list here|list out|tell us about|^ clearly"
    "|complete the following|or describe why|or justify",
    "wanted": "description|summary|explanation|overview|details|steps|instructions|links"
    "|references|short|brief|briefly",
    "question": "^ what|^ why|^ how|^ which|^ where|^ who|what happens|what will happen"
    "|what would happen|^ how to",
    "choose": "check|mark|checklist|select|choose|pick|all that|keep one|one of|uncomment"
    "|delete as appropriate|delete as applicable|keep only",
    "remind": "make sure|ensure|be sure|remember|don t forget|do not forget|note that"
    "|confirm the following|add tests|add a test|add unit tests|add a label|add the label"
    "|add labels|^ see the|^ update the|^ read|^ sign|^ follow the|add the _ label"
    "|add the _ _ label|add a _ label|add _ label|add _ _ label|add the _ _ _ label"
    "|add an entry to|before you push|before you submit|before submitting",
    "invite": "feel free|^ you can|^ you may|^ consider|^ any|^ anything|^ use this|appreciated"
    "|encouraged|^ are there|^ is there|^ you might|^ you are welcome|it helps|^ here you can"
    "|be helpful to|be useful to|we recommend|we d love|hesitate to|^ you could|is useful to"
    "|we appreciate|^ sometimes|^ were there",
    "polite": "please|kindly",
    "but": "^ but|^ though|^ although|^ however",
    "remove": "remove|delete|removed|deleted|erase|drop|can go|discard",
    "skip": "skip|skipped|omit|omitted|ignore|ignored|leave blank|leave empty|leave it blank"
    "|leave it empty|leave this blank|leave this empty|left blank|left empty|blank $|section blank"
    "|section empty|no need to fill|leave out|left out|or leave blank|or leave empty"
    "|or leave it blank|or leave it empty|or leave this blank|leave it out|sections blank"
    "|sections empty|stay empty|stay blank",
    "done": "skipped|omitted|ignored|left out",
    "optional": "optional|optionally|^ recommended $|^ this is optional|can be empty|may be empty"
    "|can be blank|may be blank",
    "required": "required|mandatory|required for all prs|required for every pr"
    "|required for all pull requests|required for every pull request|must be filled"
    "|only accepts pull requests|only accepts merge requests|only accepts prs"
    "|only accept pull requests|only accept prs|not be empty|cannot be empty|must be completed",
    "needed": "needed|necessary|need|need to fill|have to fill",
    "only_needed": "only needed|only required|only applies|only applicable|only relevant"
    "|required only|only fill|^ required for|^ required if|^ required when|is required for"
    "|is required if|is required when|automatically generated|auto generated|do not edit"
    "|^ applies to|^ only if|^ only when|^ only for|filled automatically|filled in automatically",
    "not": "not|never|don t|doesn t|isn t|aren t|cannot|can t|can not|may not|shouldn t|mustn t"
    "|none of|^ no|no section|won t|no longer",
    "may": "can|may|free to|ok to|okay to|fine to|safe to",
    "if": "if|unless|in case|only for|only when|should there|section when|this in when"
    "|this out when|this when|^ or $|^ or if|whenever|prs only|^ prs that|^ pull requests that"
    "|changes must|changes should|changes need|changes require|features must|features should"
    "|features need|fixes must|fixes should|when there is|when there are|when adding|wherever"
    "|for breaking changes|for prs that|for pull requests that|for changes that|for new features"
    "|for bug fixes|for _ changes|for _ _ changes|^ prs which|^ pull requests which|^ _ prs should"
    "|^ _ prs must|^ should you|if something",
    "when": "^ when|^ for|^ only|^ where the|^ where a|^ where your|^ bug fixes $|^ new features $"
    "|^ bug fix $",
    "if_relevant": "if applicable|if any|if anything|if relevant|if appropriate|if needed"
    "|if necessary|if available|if possible|if required|if exists|if one exists|if it exists"
    "|if there is one|if there are any $|if helpful|if applies|if it applies|where applicable"
    "|when applicable|as applicable|where appropriate|when appropriate|as appropriate"
    "|where relevant|when relevant|as needed|when needed|where needed|when necessary"
    "|where necessary|not applicable|not relevant|irrelevant|unused|not apply|don t apply"
    "|doesn t apply|as necessary|if you want|where possible|when possible|where available"
    "|when available|or leave blank|or leave empty|or leave it blank|or leave it empty"
    "|or leave this blank|wherever applicable|wherever possible|as required|when required"
    "|where required|where it makes sense|when it makes sense|when helpful|where helpful"
    "|aren t relevant|isn t relevant|relevant sections|applicable sections|sections that apply"
    "|sections that are relevant",
    "if_so": "if yes|if so|if that $|if it does $|if it is $",
    "otherwise": "otherwise|if no|if not|if none|if nothing|were not|was not|did not|didn t"
    "|there is no|there are no|there isn t|or write|or put|or enter|or state|or say|or type"
    "|or explain|or n a|or none|if there is no|if there are no|if there are none|if there is none"
    "|or describe why|or justify",
    "nothing": "n a|none|or n a|or none|yes no|no yes|yes or no|^ na $|write na",
    "any": "any|anything",
    "section": "section|this part|this field|this question|section blank|section empty|this block"
    "|section when|next section|^ this is optional|only accepts pull requests"
    "|only accepts merge requests|only accepts prs|only accept pull requests|only accept prs",
    "sections": "sections|headings|paragraphs|fields|any section|each section|every section"
    "|no section|any heading|a section|headers|sections blank|sections empty"
    "|parts of this template|part of this template|parts of the template|relevant sections"
    "|applicable sections|sections that apply|sections that are relevant|questions that"
    "|empty headers",
    "anything": "anything|^ anything|whatever|everything|parts|items|what $|what doesn t apply"
    "|what does not apply|what you don t need|what you do not need",
    "following": "below|following|the rest|remaining|next section|below this line"
    "|complete the following",
    "detail": "comment|comments|line|lines|option|options|item|checklist items|points|others|text"
    "|instructions|placeholder*|example*|notice|message|rows|bullet*|checkbox*|boxes"
    "|marked optional|optional sections|optional fields|other sections|more sections"
    "|additional sections|a section of|any content|the ones|those that|those which|any that do not"
    "|any that don t|any that are not|any which do not|any which don t|relevant sections of the _"
    "|relevant sections in the _",
    "staff": "maintainer*|reviewer*|bot|ci|release manager*|core team|staff|workflow|automation",
    "fills": "fill|fills|will fill|completes|filled by|filled in by|filled out by|completed by"
    "|generated by|use only|reserved for|leave this to|added by|to complete|to fill|done by"
    "|fills this in|will attach|will complete",
    "also": "and|and also|and then|then",
    "aside": "especially|even if|even when|including|for example|for instance|e g|eg|i e|such as"
    "|example|examples|like|for more|ideally|you can also|there is no need|^ also"
    "|if there are multiple|if multiple|no need to duplicate|even for|no need to repeat"
    "|no need to be|no need for detail*",
    "article": "^ a|^ an|^ the",
    "tells": "will|is|are|automatically",
    "it": "this|it|entirely|completely|for|when|where",
    "until": "until",
    "only": "only $",
    "hypothesis": "what happens|what will happen|what would happen|how to|what to do|should do",
    "threat": "will be closed|may be closed|be rejected|not be reviewed|not be merged"
    "|not be accepted|will fail",
    "box": "x|box|boxes|checkbox*|tick",
    "every": "all changes|your changes|the changes|these changes|^ changes|for the changes"
    "|for the _ changes|for your changes|for your _ changes|for these changes|for these _ changes"
    "|for all changes|for code changes|for _ the changes|for _ these changes|for _ your changes"
    "|^ all prs should|^ all prs must|for those changes|for testing changes|for verifying changes"
    "|for any changes|for proposed changes",
    "vague": "fields|headers|a section|anything|whatever|everything|parts|questions that",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "checklist*|check list|^ before submitting|^ before you submit|^ before merging"
    "|^ after submitting|^ after merging|^ before requesting|^ before your|definition of done"
    "|pre merge|self review|^ before i|these requirements|following requirements|final checks"
    "|pr readiness|^ i confirm|^ before opening|^ before creating|^ before you open"
    "|^ before you create",
    "media": "screenshot*|screen shot*|screencast*|screen recording*|recording $|recordings"
    "|video $|videos|gif|gifs|image $|images $|picture*|visuals|visual changes|^ demo $"
    "|^ preview $|^ showcase $|before and after|before after|^ demos $|^ screens $|looks like"
    "|look like|screen record",
    "catch_all": "additional|^ other|^ others|other $|^ any|^ anything|there anything"
    "|anything else|misc|miscellaneous|^ further|^ extra|^ more|^ notes|^ note|^ comments"
    "|^ comment|remarks|special notes|references $|^ links $|^ resources|^ see also|related pr"
    "|related prs|linked prs|related pull requests|^ todo|^ todos|^ to do|follow up|follow ups"
    "|open questions|^ cc $|^ etc $|^ discussion $|known issue*|^ concerns|^ feedback|out of scope"
    "|acknowledg*|^ appendix|^ related $|^ questions $|^ caveats $|^ tasks $|non goals"
    "|relevant documentation|supporting documentation|^ housekeeping|^ future|^ reference $"
    "|extra context|^ important note*|related links",
    "ai": "ai|llm|llms|generative",
    "kind": "type|types|kind|category",
    "release_note": "release note*|changelog*|change log|changeset",
    "result": "test result*|testing result*|test output|^ results $|^ result $",
    "test": "test|tests|testing|tested|test plan|testing plan|verif*|validat*|qa|^ proof $"
    "|^ evidence $|you check*|i check*|to check|be checked|it checked|this checked|^ checks run"
    "|^ checks $|^ commands run $|to try",
    "reviewers": "for reviewer*|for the reviewer*|to reviewer*|to the reviewer*|for your reviewer*"
    "|reviewer note*|reviewers note*|review notes|for review $|^ reviewers $|^ reviewer $"
    "|who can review|for maintainer*|maintainer* only|reviewer* only|review guid*|reviewer guid*"
    "|reviewer checklist|reviewer concentrate|reviewers concentrate",
    "notice": "^ license $|^ licence $|license acceptance|^ licensing $|license agreement"
    "|contribution license|certificate of origin|code of conduct|reminder*|guidelines|guideline"
    "|^ thank*|^ welcome|by submitting|^ please read|^ important $|^ warning $|^ attention $"
    "|^ notice $|^ tip $|^ labels $|have fun|need help|^ commands $|^ contributing $|^ title $"
    "|^ pr title|^ pull request title|commit format*|tips $|commit messages|^ disclaimer $"
    "|^ copyright $|how to contribute|^ the pr title|read before|^ readme $|^ rules $"
    "|title format*|conventional commit*|^ after your|^ congratulations|^ hey|^ hello|^ hi"
    "|^ attestation $|labeling $|cheat sheet",
    "breaking": "breaking|break|breaks|backward*|compatib*|user facing|users|for the user",
    "risk": "risk*|impact*|side effect*|downside*",
    "docs": "docs|documentation",
    "state": "^ before $|^ after $|^ as is $|^ to be $",
    "category": "^ added $|^ changed $|^ deprecated $|^ removed $|^ fixed $|^ bug fix $"
    "|^ bug fixes $|^ bugfix $|^ features $|^ new feature $|^ new features $|^ improvements $"
    "|^ refactoring $|^ bugfixes $|^ bug report $|^ _ features $|^ _ fixes $|^ refactor $",
    "why": "why|purpose|motivation*|rationale|reason*|objective*|goal*|aim|intent|problem*"
    "|background|context|cause|root cause|justification|current behavio*|^ the issue $"
    "|description of the issue|issue description|use case*|what was wrong|trying to accomplish",
    "issue": "issue*|ticket*|jira|tracking|^ task $|asana|user story|^ fixes $|^ closes $"
    "|^ resolves $|work item*|trello|related items|^ related $|^ references $|^ reference $"
    "|^ links $|^ related links $",
    "how": "how|approach|proposal|solution*|implementation|detail*|technical|design|^ fix $"
    "|^ the fix $|remedy|describe alternatives|describe the alternatives|describe any alternatives",
    "summary": "summary|description|describe|overview|explanation|tl dr|tldr|about|what does"
    "|what do|what this|what is this|what it does|^ subject $|commit message",
    "what": "what|change|changes|changed|modification*|what s new|new behavio*|work done",
    "page": "pull request|merge request|pr|mr|template",
    "filler": "a|an|the|of|in|on|to|for|with|by|this|these|that|it|its|is|are|was|were|be|been"
    "|being|has|have|do|does|did|done|doing|can|should|will|would|i|we|you|your|my|our|s|ve|there"
    "|any|here|please|made|make|making|need|needed|necessary|included|introduce*|propos*|implement"
    "|implemented|solve*|solving|address*|fix|fixes|fixed|close|closes|resolve*|key|main|major"
    "|brief|short|high level|general|list|patch|commit|contribution|code|work|works|related"
    "|relevant|linked|associated|number|id|url|link|links|reference|notes|steps|instructions|plan"
    "|strategy|performed|run|ran|added|manual*|unit|automated|local*|coverage|cases|statement"
    "|information|potential|level|usage|disclosure|matters|specific|actual|overall|core|exact|m"
    "|take|taken|in depth|achieve*|accomplish*|provided|requested|am|fixing|above|terms|choices"
    "|actions",
    "joiner": "and|or",
    "callout": "^ note|^ nb|^ tip|^ warning|^ important|^ example*|^ todo|^ if|^ thank*|^ please"
    "|^ caution|^ attention|^ reminder|^ hint|^ notice $",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "tbd|tba|tbc|wip|to do|fixme|work in progress|to be done|to be added"
    "|to be determined|to be written|to be added later|will add later|add later|coming soon"
    "|placeholder|fill me in|fill in|no response|lorem ipsum|xx|xxx|xxxx|will fill in later"
    "|will fill later|fill in later|will add tests|will add tests later|add tests later"
    "|tests to follow|to follow|tests coming soon|to be tested",
    "not_applicable": "n a|na|none|not applicable|no|nope|nil|nothing|not needed|not required"
    "|not relevant|not related|no need|does not apply|not tested|untested|no test|no tests"
    "|doesn t apply|none required|none needed",
    "closing": "close|closes|closed|fix|fixes|fixed|resolve|resolves|resolved|ref|refs|related to"
    "|relates to",
    "lead_in": "fix|part of|partially|follow up|followup|follows|see|also|and|or|the|this|is|a|to"
    "|of|for|on|in|from|by|at|as|per|related|addresses|implements|depends|blocked|requires|towards"
    "|supersedes|replaces|continues|split|stacked|top|based|context|details|more|info|link|ticket"
    "|jira|task|bug|pr|issues|reference|references|discussion|discussed|cc|ping|fyi|ptal|thanks"
    "|thank you|hi|hello|please|review|same|says|linked|individual",
    "unfilled": "issue|number|id|x|xx|xxx|xxxx|xxxxx|n|nn|nnn|nnnn|0|00|000|0000|00000|xyz|todo"
    "|tbd",
    "refusal": "no|nope",
    "pointer": "title|titled|says it all|self explanatory|subject|commit|commits|commit message*"
    "|above|below|see issue|see the issue|see linked issue|see the linked issue",
}
