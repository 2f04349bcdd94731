"""Turn texts into examples: a few tokens, and the token that came next.

>>> for before, token in examples(["hi"], merges={}, context=1):
...     print(list(before), "then", [token])
['\\n'] then ['h']
['h'] then ['i']
['i'] then ['\\n']
"""

from texts import check_whole
from tokens import Merges, split_all

END = "\n"  # this token ends a text, and stands before its start too
UNKNOWN = "□"  # stands for any letter that was not in the training texts

Context = tuple[str, ...]  # the tokens that a model looks at
Example = tuple[Context, str]  # a context, and the token that came next


def vocabulary(texts: list[str], merges: Merges) -> list[str]:
    """Every token that a model of these texts can give."""
    letters = sorted(set("".join(texts)))
    joined = [first + second for first, second in merges]
    return list(dict.fromkeys([END, UNKNOWN] + letters + joined))


def last(tokens: list[str], context: int) -> Context:
    """The last few tokens. If there are too few, END fills the gap."""
    if isinstance(tokens, str):
        raise TypeError("Give a list of tokens. Cut a text up with split.")
    recent = tuple(tokens[max(0, len(tokens) - context) :])
    return (END,) * (context - len(recent)) + recent


def examples(texts: list[str], merges: Merges, context: int) -> list[Example]:
    """Each token of each text, with the `context` tokens before it."""
    check_whole("context", context, 0)
    found = []
    for tokens in split_all(texts, merges):
        padded = tuple([END] * context + tokens + [END])
        for place in range(context, len(padded)):
            found.append((padded[place - context : place], padded[place]))
    return found
