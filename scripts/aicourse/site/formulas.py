"""Turns LaTeX into MathML at build time, so that formulas need no script."""

import html
import re

from aicourse.site.cache import remembered
from aicourse.site.errors import CourseError

# What pymdownx.arithmatex writes in its generic mode.
FORMULA = re.compile(
    r'<(?P<tag>span|div) class="arithmatex">\\[(\[](?P<latex>.*?)\\[)\]]</(?P=tag)>', re.DOTALL
)
# TeX sets a thin space on each side of these names, and MathML does not.
FUNCTION = re.compile(
    r"\\(?:log|ln|exp|max|min|sin|cos|tan)(?![a-z])(?:_(?:\w|\{[^{}]*\}))?"
    r"(?!\s*(?:[_^]|\\(?:no)?limits))"  # a space there would part the name from its limits
)


def typeset(page_html: str) -> str:
    return with_mathml(page_html) if FORMULA.search(page_html) else page_html


@remembered
def with_mathml(page_html: str) -> str:
    return FORMULA.sub(to_mathml, page_html)


def with_spaces(name: re.Match[str]) -> str:
    before, after = name.string[: name.start()], name.string[name.end() :]
    follows_factor = re.search(r"(?:^|[^\\a-z])[a-zA-Z0-9})]+\s*$", before)
    has_bare_argument = re.match(r"\s*[\w\\]", after)
    return r"\," * bool(follows_factor) + name[0] + r"\," * bool(has_bare_argument) + " "


def to_mathml(match: re.Match[str]) -> str:
    from latex2mathml.converter import convert  # slow to import, and a rebuild seldom needs it

    tag, latex = match["tag"], html.unescape(match["latex"]).strip()
    try:
        mathml = convert(
            FUNCTION.sub(with_spaces, latex), display="block" if tag == "div" else "inline"
        )
    except Exception as error:  # latex2mathml's errors share no base class
        raise CourseError(f"the formula {latex!r} cannot be read ({error!r}).") from None
    # A wide formula scrolls, and the keyboard must be able to reach what scrolls.
    focusable = ' tabindex="0"' if tag == "div" else ""
    return f'<{tag} class="ac-formula"{focusable}>{mathml}</{tag}>'
