"""One module a language, each with PROMPTS, TITLES and REPLIES.

Phrases are separated by `|`, in lower case and without punctuation ("n a" for N/A). They match
whole words, and the longest wins. A word that ends in `*` takes any ending. `^` and `$` stand for
the start and the end of a segment between punctuation marks. `_` stands for any one word, and of
two phrases of one length, that with fewer of them wins.
"""
