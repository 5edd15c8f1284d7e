"""English."""

from desclint.lexicon.tags import Cue, Extra, Reply, TitleWord

CUES: dict[Cue, str] = {
    "ask": "describ*|explain*|summari*|provide|list|write|tell|outline|detail|clarify|specify"
    "|include|mention|link|paste|insert|enter|put|add|fill|give|state|say|show|demonstrate|replace"
    "|reference|indicate|share|attach|type|note|disclose|document|confirm|tag|highlight|call out"
    "|identify|discuss|answer|name|let us know|disclose if|state if|indicate if|specify if"
    "|confirm if|say if|disclose if any|or write|or put|or enter|or state|or say|or type|or explain"
    "|let us know if|walk us|walk through|complete this|yes no|no yes|yes or no|list here|list out"
    "|list down|write down|tell us about|let us know about|^ assess|^ argue|^ justify"
    "|^ copy and paste|^ clearly|^ concisely|complete the following|^ also fill|^ also complete"
    "|or justify|or describe why",
    "wanted": "description|summary|explanation|overview|details|steps|instructions|links"
    "|references|short|brief|briefly",
    "question": "^ what|^ why|^ how|^ which|^ where|^ who|what happens|what will happen"
    "|what would happen|^ how to",
    "choose": "check|mark|checklist|select|choose|pick|all that|keep one|keep only|one of"
    "|uncomment|delete as appropriate|delete as applicable",
    "remind": "make sure|ensure|be sure|remember|don t forget|do not forget|note that"
    "|confirm the following|add tests|add a test|add unit tests|add a label|add the label"
    "|add labels|^ see the|^ do not merge|^ update the|^ read|^ sign|^ follow the|add the _ label"
    "|add the _ _ label|add a _ label|add _ label|add _ _ label|add the _ _ _ label|add an entry to"
    "|add a file|add a changeset|add a changelog fragment|^ run the test*|before you push"
    "|^ run _ _ before|before pushing|before you submit|before submitting",
    "invite": "feel free|^ you can|^ you may|^ consider|^ any|^ anything|^ use this|appreciated"
    "|encouraged|^ are there|^ is there|^ you might|^ you are welcome|bonus points|would be nice"
    "|it helps|is helpful|are helpful|are welcome|nice to have|^ here you can|^ here you may"
    "|^ maybe|^ space for|the place for|good place to|would be great|would be helpful|it s helpful"
    "|be helpful to|be useful to|we encourage|we recommend|we d love|hesitate to|be described here"
    "|be listed here|be added here|^ you could|^ it can help|often useful|is useful to|be worth"
    "|is welcome|is a plus|we appreciate|^ perhaps|^ possibly|^ sometimes|^ were there|up to you"
    "|^ a place to|^ room for|^ _ would help|^ _ _ would help",
    "polite": "please|kindly",
    "but": "^ but|^ though|^ although|^ however",
    "remove": "remove|delete|removed|deleted|erase|drop|dropped|can go|may go|get rid of|discard"
    "|cut this section|clear this section|prune|strip out|clean up|comment out|do not keep"
    "|don t keep",
    "skip": "skip|skipped|omit|omitted|ignore|ignored|leave blank|leave empty|leave it blank"
    "|leave it empty|leave this blank|leave this empty|left blank|left empty|blank $|section blank"
    "|section empty|stay empty|stay blank|no need to fill|don t worry about|disregard|leave out"
    "|left out|leave as is|leave it as is|leave this as is|leave unchanged|leave this section alone"
    "|comment this section out|exempt from this|do not include anything|don t include anything"
    "|do not write anything|don t write anything|or leave blank|or leave empty|or leave it blank"
    "|or leave it empty|or leave this blank|keep empty|keep it empty|keep blank|keep it blank"
    "|left as is|leave this section out|leave it out|sections blank|sections empty"
    "|there is no need to fill|there is no need to complete|there is no need to answer"
    "|no need to complete|no need to answer|no need to write anything"
    "|no need to write anything here",
    "done": "skipped|omitted|ignored|left out",
    "optional": "optional|optionally|^ recommended $|^ encouraged $|nice to have|^ this is optional"
    "|^ this is entirely optional|^ this is completely optional|^ it is optional|^ it s optional"
    "|no worries if|okay if there|ok if there|fine if there|^ preferred $|^ opt $|voluntary"
    "|rarely used|can be empty|may be empty|can be blank|may be blank|^ this can be empty"
    "|^ this may be empty|rarely needed|^ usually not needed|^ n a for most|^ can be _ or empty"
    "|^ option $|empty is fine|blank is fine|empty is ok|blank is ok|^ safe to delete $",
    "required": "required|mandatory|compulsory|required for all prs|required for every pr"
    "|required for all pull requests|required for every pull request|must be filled"
    "|must be completed|a requirement|hard requirement|only accepts pull requests"
    "|only accepts merge requests|only accepts prs|only accept pull requests|only accept prs"
    "|not be empty|cannot be empty|not be blank|cannot be blank|obligatory",
    "needed": "needed|necessary|need to fill|have to fill|need",
    "only_needed": "only needed|only required|only necessary|only applies|only applicable"
    "|only relevant|required only|needed only|only fill|only complete|^ required for|^ required if"
    "|^ required when|is required for|is required if|is required when|^ mandatory for"
    "|^ mandatory if|filled automatically|filled in automatically|automatically generated"
    "|auto generated|do not edit|^ applies to|section applies to|section is for changes"
    "|section is only|for internal use|internal use only|do not fill this|don t fill this"
    "|do not modify this|do not change this|do not touch this|updated automatically|^ needed for"
    "|^ needed when|^ needed if|^ applicable to|^ relevant for|^ mainly for|^ mostly for"
    "|^ to be filled for|populated automatically|added automatically|generated automatically"
    "|auto filled|automatically filled|automatically populated|automatically updated|^ only if"
    "|^ only when|overwritten on|will be overwritten|edits will be lost|do not write below"
    "|^ recommended but|^ encouraged but|only apply|applies only|relevant only|^ unnecessary for"
    "|^ qa will fill|^ qa fills|^ required for anything|^ needed for anything|^ only for",
    "not": "not|never|don t|doesn t|isn t|aren t|cannot|can t|can not|may not|shouldn t|mustn t"
    "|none of|^ no|no section|won t|no longer",
    "may": "can|may|free to|ok to|okay to|fine to|safe to",
    "if": "if|unless|in case|only for|only when|should there|^ should you|section when|this in when"
    "|this out when|this when|^ or $|^ or if|in the event|should one|whenever|changes only"
    "|fixes only|features only|prs only|^ prs that|^ pull requests that|assuming there|changes must"
    "|changes should|changes need|changes require|features must|features should|features need"
    "|fixes must|fixes should|^ for bug|^ for new|^ for breaking|^ for ui|^ for user facing"
    "|^ for major|^ for large|when there is|when there are|when one exists|when you change"
    "|when you add|when adding|when changing|where one exists|in the case of|in cases where"
    "|wherever|for breaking changes|for any breaking|for prs that|for pull requests that"
    "|for changes that|^ uncomment to|for new features|for bug fixes|for bugfixes|^ if something"
    "|in the rare case|^ reserved for prs|^ applicable once|subsection when|assuming you"
    "|assuming it|for _ changes|for _ _ changes|^ should this change|^ should this pr|provided that"
    "|where there are|^ prs touching|^ prs which|^ pull requests which|^ _ prs should|^ _ prs must"
    "|when the _ changes $|when the _ _ changes $",
    "when": "^ when|^ for|^ only|^ where there|^ where the|^ where a|^ where your|^ bug fixes $"
    "|^ new features $|^ bug fix $",
    "if_relevant": "if applicable|if any|if anything|if relevant|if appropriate|if needed"
    "|if necessary|if available|if possible|if required|if exists|if one exists|if it exists"
    "|if there is one|if there are any $|if you have one|if useful|if helpful|if applies"
    "|if it applies|where applicable|when applicable|as applicable|where appropriate"
    "|when appropriate|as appropriate|where relevant|when relevant|as needed|when needed"
    "|where needed|when necessary|where necessary|not applicable|not relevant|irrelevant|unused"
    "|not apply|don t apply|doesn t apply|as necessary|if desired|if you like|if you want|if known"
    "|if present|where possible|when possible|where available|when available|where useful"
    "|or leave blank|or leave empty|or leave it blank|or leave it empty|or leave this blank"
    "|wherever applicable|wherever possible|as required|when required|where required"
    "|where it makes sense|when it makes sense|where there is one|provided there is|when useful"
    "|when helpful|where helpful|aren t relevant|isn t relevant|make no sense|makes no sense",
    "if_so": "if yes|if so|if that $|if it does $|if it is $",
    "otherwise": "otherwise|if no|if not|if none|if nothing|were not|was not|did not|didn t"
    "|there is no|there are no|there are none|there isn t|or write|or put|or enter|or state"
    "|or say|or type|or explain|or n a|or none|if there is no|if there are no|if there are none"
    "|if there is none|or justify|or describe why",
    "nothing": "n a|none|or n a|or none|yes no|no yes|yes or no|^ na $|write na|put na|enter na"
    "|with na|as na|or na",
    "any": "any|anything",
    "section": "section|this part|this heading|this field|this question|section blank"
    "|section empty|this block|section when|next section|^ this is optional"
    "|^ this is entirely optional|^ this is completely optional|^ it is optional|^ it s optional"
    "|leave this section alone|comment this section out|leave this section out|cut this section"
    "|clear this section|only accepts pull requests|only accepts merge requests|only accepts prs"
    "|only accept pull requests|only accept prs|subsection|this bit",
    "sections": "sections|headings|fields|any section|each section|every section|no section"
    "|any heading|a section|headers|any headers|every question|questions that|sections blank"
    "|sections empty|empty headers|empty fields|a heading|parts of this template"
    "|part of this template|parts of the template",
    "anything": "anything|^ anything|whatever|everything|parts|what $|what doesn t apply"
    "|what does not apply|bits|^ if something|what you don t need|what you do not need",
    "following": "below|following|the rest|remaining|next section|below this line|beyond this point"
    "|from here|complete the following",
    "detail": "comment|comments|line|lines|option|options|item|items|points|others|text"
    "|instructions|placeholder*|example*|notice|message|rows|bullet*|checkbox*|boxes"
    "|marked optional|marked as optional|optional sections|optional fields|sections marked"
    "|fields marked|other sections|more sections|further sections|additional sections"
    "|your own sections|sub sections|add sections|a section of|any content|the ones|those that"
    "|those which|from the sections|from the section|from this section|from any section"
    "|all that don t apply|all that do not apply|any that do not|any that don t|any that are not"
    "|any which do not|any which don t",
    "staff": "maintainer*|reviewer*|bot|ci|release manager*|core team|staff|qa team|release team"
    "|workflow|automation|release bot|^ internal $|employees|product owner|approver*|moderator*",
    "fills": "fill|fills|will fill|completes|will complete|filled by|filled in by|filled out by"
    "|completed by|written by|populated by|generated by|use only|reserved for|leave this to"
    "|leave this for|will post|will add|will update|updated by|added by|replaced by|replaces"
    "|leave for|to complete|to fill|done by|fills this in|writes here|will attach|will put"
    "|managed by",
    "also": "and|and also|and then|then",
    "aside": "especially|even if|even when|including|for example|for instance|e g|eg|i e|such as"
    "|example|examples|like|for more|ideally|you can also|you may also|there is no need|^ also"
    "|if there are multiple|if multiple|if there are several|if there is more than one"
    "|if more than one|even for|no need to be|no need to repeat"
    "|no need to duplicate|no need to restate|no need to go into|no need for detail*",
    "article": "^ a|^ an|^ the",
    "tells": "will|is|are|automatically",
    "it": "this|it|entirely|completely|for|when|where",
    "until": "until",
    "only": "only $",
    "hypothesis": "what happens|what will happen|what would happen|how to|what to do|should do",
    "threat": "will be closed|may be closed|be rejected|not be reviewed|not be merged"
    "|not be accepted|will fail|will be ignored|may be ignored|we will close",
    "box": "x|box|boxes|checkbox*|tick",
    "every": "all changes|your changes|the changes|these changes|^ changes|for the changes"
    "|for the _ changes|for your changes|for your _ changes|for these changes|for these _ changes"
    "|for all changes|for all _ changes|for any changes|for proposed changes|for code changes"
    "|for my changes|for _ the changes|for _ these changes|for _ your changes|^ all prs should"
    "|^ all prs must|for making changes|for testing changes|for verifying changes"
    "|for reviewing changes|for those changes",
    "vague": "fields|headers|any headers|questions that|a section|every question|anything|whatever"
    "|everything|parts|bits",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "checklist*|check list|^ before submitting|^ before you submit|^ before merging"
    "|^ after submitting|^ after merging|^ before requesting|^ before your|definition of done"
    "|pre merge|self review|^ before i|pre requisites|these requirements|following requirements"
    "|^ before you go|final checks|sanity checks|pre flight|preflight|author checks|pr readiness"
    "|^ i have $|^ i confirm|^ have you $|^ before you open|^ before opening|^ before creating"
    "|^ before you create",
    "media": "screenshot*|screen shot*|screencast*|screen recording*|screen capture*|screengrab*"
    "|recording $|recordings|video $|videos|gif|gifs|image $|images $|picture*|photo*|visuals"
    "|visual changes|ui changes|^ demo $|^ preview $|^ media $|^ showcase $|before and after"
    "|before after|loom|visual proof|mockup*|live preview|^ demos $|screencapture*|^ capture $"
    "|^ captures $|^ movie $|^ screens $|^ snapshots $|demonstration $|visual summary|visual demo"
    "|visual evidence|looks like|look like|meme|feature preview|documentation preview|docs preview"
    "|screen record|^ cute",
    "catch_all": "additional|^ other|^ others|other $|^ any|^ anything|there anything|anything else"
    "|misc|miscellaneous|^ further|^ extra|^ more|^ notes|^ note|^ comments|^ comment|remarks"
    "|special notes|general notes|references $|^ links $|^ resources|^ see also|related pr"
    "|related prs|linked prs|related pull requests|related links|useful links|^ todo|^ todos"
    "|^ to do|follow up|follow ups|open questions|^ cc $|^ etc $|^ tags $|^ discussion $"
    "|known issue*|^ concerns|^ feedback|dependent pr*|out of scope|acknowledg*|^ appendix"
    "|^ related $|^ thoughts|^ questions $|^ caveats $|^ tasks $|^ credits $|related work $"
    "|supporting material*|final thoughts|^ extras $|^ fyi $|side note*|author s notes|non goals"
    "|^ memo|^ memos|relevant documentation|related documentation|supporting documentation"
    "|relevant links|helpful links|what else|supporting information|supplementary|supplemental"
    "|related information|related info|open tasks|open points|open items|^ shout*|^ gotchas"
    "|^ housekeeping|^ bonus|^ mentions $|^ notify $|^ p s $|^ ps $|things to know"
    "|things to consider|good to know|points of interest|one more thing|not included|what s next"
    "|what s left|left to do|known problems|^ fun fact|reference material*|reading list|^ footnotes"
    "|help wanted|requested feedback|to notify|^ future|^ unfinished|^ uncompleted"
    "|special instructions|special considerations|^ related changes $|^ reference $"
    "|^ summary by _ $|make you feel|^ mood $|extra hints|extra information|extra context"
    "|extra details|^ important note*|^ important information $|loose ends",
    "ai": "ai|llm|llms|generative",
    "kind": "type|types|kind|category",
    "release_note": "release note*|changelog*|change log|changeset",
    "result": "test result*|testing result*|test output|^ results $|^ result $",
    "test": "test|tests|testing|tested|test plan|testing plan|verif*|validat*|qa|^ proof $"
    "|^ evidence $|you check*|i check*|to check|be checked|it checked|this checked|^ checks run"
    "|^ checks $|to try|^ commands run $",
    "reviewers": "for reviewer*|for the reviewer*|to reviewer*|to the reviewer*|for your reviewer*"
    "|reviewer note*|reviewers note*|review notes|for review $|^ reviewers $|^ reviewer $"
    "|who can review|for maintainer*|maintainer* only|maintainer* note*|maintainer* use"
    "|reviewer* only|internal use|^ subscribers $|reviewer sign off|reviewer approval|review focus"
    "|reviewer focus|suggested reviewer*|review guid*|reviewer guid*|reviewer checklist"
    "|review instructions|reviewer instructions|for the team|for admins|for approvers"
    "|for committers|for the merger|^ approvals $|^ sign off $|^ assignees $|^ code review $"
    "|review request*|review hints|areas to focus|focus areas|who should review|desired reviewer*"
    "|requested reviewer*|reviewer request*|review point*|reviewers focus|reviewer concentrate"
    "|reviewers concentrate|reviewers pay attention|reviewer pay attention",
    "notice": "^ license $|^ licence $|^ licensing $|^ legal|license agreement|contribution license"
    "|certificate of origin|code of conduct|reminder*|guidelines|guideline|^ thank*|^ welcome"
    "|by submitting|^ please read|^ read this|^ important $|^ warning $|^ attention $|^ notice $"
    "|^ tip $|^ labels $|have fun|need help|getting help|^ help $|^ commands $|bot commands"
    "|^ contributing $|^ title $|^ pr title|^ pull request title|commit format*|tips $"
    "|what happens next|^ instructions $|commit messages|commit message format*|^ disclaimer $"
    "|^ merge policy $|^ before you start|contributor agreement|^ conventions $|^ copyright $"
    "|^ dco $|first time contributor*|how to contribute|^ review process $|^ the pr title"
    "|^ heads up|^ caution $|read before|read me|^ readme $|^ rules $|^ etiquette|^ faq $"
    "|^ support $|code owners|^ expectations $|naming convention*|title format*|semantic commit*"
    "|conventional commit*|^ ci commands|^ slash commands|^ after your|^ once merged"
    "|^ once approved|^ once your|^ congratulations|^ hey|^ hello|^ hi|community note*"
    "|contribution terms|^ attestation $|^ declaration $|^ agreement $|security notice"
    "|privacy notice|^ first time $|^ stop $|^ legend $|labeling $|labelling $|hints $|cheat sheet"
    "|small print|fine print|^ a note on|^ cla|style guide $|emoji guide|review rules"
    "|useful commands|bot help|^ sponsors $|^ powered by|^ happy coding|^ learn more"
    "|requirements for contributing|available commands|^ ci help $|^ bot usage $",
    "breaking": "breaking|break|breaks|backward*|compatib*|user facing|users|for the user",
    "risk": "risk*|impact*|side effect*|downside*",
    "docs": "docs|documentation",
    "state": "^ before $|^ after $|^ as is $|^ to be $",
    "category": "^ added $|^ changed $|^ deprecated $|^ removed $|^ fixed $|^ bug fix $"
    "|^ bug fixes $|^ bugfix $|^ features $|^ new feature $|^ new features $|^ additions $"
    "|^ removals $|^ enhancements $|^ improvements $|^ refactoring $|^ chores $|^ deletions $"
    "|^ bugfixes $|^ bug report $|^ feature request $|^ _ features $|^ _ fixes $|^ refactor $",
    "why": "why|purpose|motivation*|rationale|reason*|objective*|goal*|aim|intent|problem*"
    "|background|context|cause|root cause|justification|current behavio*|^ the issue $"
    "|description of the issue|issue description|trying to accomplish",
    "issue": "issue*|ticket*|jira|tracking|^ task $|task link|asana|user story|^ fixes $"
    "|^ closes $|^ resolves $|work item*|trello|related items|related task*|linked task*"
    "|^ related $|^ references $|^ reference $|^ links $|^ related links $",
    "how": "how|approach|solution*|implementation|detail*|technical|design|^ fix $"
    "|^ the fix $|remedy|describe alternatives|describe the alternatives"
    "|describe any alternatives",
    "summary": "summary|description|describe|overview|explanation|tl dr|tldr|about|what does"
    "|what do|what this|what is this|what s this|what it does|^ subject $|commit message",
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
    "|take|took|taken|in depth|notable",
    "joiner": "and|or",
    "callout": "^ note|^ nb|^ tip|^ warning|^ important|^ example*|^ todo|^ if|^ thank*|^ please"
    "|^ heads up|^ caution|^ attention|^ reminder|^ hint|^ notice $",
}

EXTRAS: dict[Extra, str] = {
    "occasional": "notes $|note $|comments $|links $|migrations|migration guide|migration path"
    "|upgrade guide|upgrade instructions|upgrade steps|upgrading|deprecation*|benchmark*"
    "|dependencies|backport*|alternatives|alternate designs|example*|usage $|code sample*"
    "|code snippet*|environment variables|feature flags|stakeholders|^ related|dependents"
    "|^ depends on|^ relies on|^ requires $|^ blocked by|^ blocks $|link $|url $|^ outstanding"
    "|^ remaining|^ pending|todo*|blockers|roadblocks|troubleshooting|trouble shooting|trade offs"
    "|tradeoffs|workaround*|tech debt|technical debt|contact details|contact info*|affiliation"
    "|attachment*|logs $|figma|storybook|translations|prerequisites|setup instructions"
    "|breaking changes $|incompatible changes $|schema changes $|database changes $"
    "|dependency changes $|config changes $|configuration changes $|feature flag $|alternative"
    "|post merge|post deploy*|pre deploy*|after merge|diagram*|console output|sample output"
    "|terminal output|designs $|prior art|co authored by|reviewed by|^ stacked on|^ based on"
    "|reported by|discussion $|thread $|flamegraph*|^ warnings $|^ considerations $|^ challenges"
    "|^ learning $|^ learnings $|lessons learned|^ callouts $|^ highlights $|^ merge after"
    "|^ merge before|^ contact $|companion pr*|sibling pr*|upstream pr*|docs pr*|documentation pr*"
    "|^ clarifications $",
    "changelog_group": "security|documentation|docs|maintenance|performance|internal|tooling"
    "|dependencies|infrastructure|cleanup|style|build|ci|changes",
    "link": "link|links|url",
    "form": "sections|headings|every section|each section|every question|this template"
    "|template below|of the template|sections of the template|sections in the template"
    "|relevant sections|applicable sections|appropriate sections|sections you need"
    "|not every section|relevant sections of the template|relevant sections in the template"
    "|sections that apply|sections that are relevant|not all sections",
    "contents": "the following $|following information|following details|information below"
    "|details below|the questions|these questions|following questions|questions below"
    "|all questions",
    "leeway": "that apply|which apply|that do not apply|that don t apply|are relevant"
    "|are applicable|are useful|are helpful|add value|make sense|you need $|you like|you re able"
    "|you are able|see fit|where applicable|if applicable|as applicable|where relevant|if relevant"
    "|as appropriate|where appropriate|may not apply|might not apply|may not be relevant"
    "|unless they|not all|not need to|don t need to|feel obliged|judgement|judgment|are suggestions"
    "|only suggestions|a suggestion|suggested|a guideline|starting point|some ideas|adapt"
    "|consider including",
    "free_choice": "relevant sections|applicable sections|appropriate sections|sections you need"
    "|not every section|relevant sections of the template|relevant sections in the template"
    "|not every question|not all questions|not all of these|not everything below|what is relevant"
    "|what applies|any that don t apply|any that do not apply|the following where"
    "|relevant information below|relevant details below|only a guide|just a guide|just suggestions"
    "|suggested template|suggested structure|template is optional|only the _ is required"
    "|only the _ is mandatory|everything else is optional|everything except the _ is optional"
    "|can ignore _ template|can delete _ template|can skip _ template|may ignore _ template"
    "|may delete _ template|may skip _ template|free to ignore _ template|free to delete _ template"
    "|free to skip _ template|sections that apply|sections that are relevant|not all sections",
    "unrelated": "sections of the _|sections in the _|relevant sections of the _"
    "|relevant sections in the _|add sections|add _ sections|more sections|other sections"
    "|additional sections|even if|even where|use headings|add headings",
    "divider": "^ optional sections $|^ optional sections below|^ optional sections delete"
    "|^ optional sections remove|^ optional fields $|end of required|end of the required"
    "|can stop here|below is for reviewers|below are for reviewers|below is for maintainers"
    "|below are for maintainers",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "tbd|tba|tbc|wip|to do|fixme|work in progress|to be done|to be added"
    "|to be determined|to be written|to be added later|will add later|add later|coming soon"
    "|placeholder|fill me in|fill in|no response|lorem ipsum|xx|xxx|xxxx|will fill in later"
    "|will fill later|fill in later",
    "not_applicable": "n a|na|none|not applicable|no|nope|nil|nothing|not needed|not required"
    "|not relevant|not related|no need|does not apply|not tested|untested|no test|no tests"
    "|doesn t apply|none required|none needed",
    "closing": "close|closes|closed|fix|fixes|fixed|resolve|resolves|resolved|ref|refs|related to"
    "|relates to",
    "lead_in": "fix|part of|partially|follow up|followup|follows|see|also|and|or|the|this|is|a|to"
    "|of|for|on|in|from|by|at|as|per|related|addresses|implements|depends|blocked|requires"
    "|towards|supersedes|replaces|continues|split|stacked|top|based|context|details|more|info"
    "|link|ticket|jira|task|bug|pr|issues|reference|references|discussion|discussed|cc|ping|fyi"
    "|ptal|thanks|thank you|hi|hello|please|review|title|says it all|self explanatory|subject",
    "unfilled": "issue|number|id|x|xx|xxx|xxxx|xxxxx|n|nn|nnn|nnnn|0|00|000|0000|00000|xyz|todo"
    "|tbd",
    "refusal": "no|nope",
}
