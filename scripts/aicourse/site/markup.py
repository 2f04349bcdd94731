"""Renders the HTML templates of cells and activities."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from aicourse.runner.language import Language
from aicourse.site.compiled_templates import CompiledTemplates
from aicourse.translation.marks import escaped

TEMPLATES = Path(__file__).parent / "templates"

environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    bytecode_cache=CompiledTemplates(),
)
# Order matters to a view: it lists a scene's keys as the model gave them.
environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
environment.filters["with_marks"] = escaped


def look_ups(language: Language) -> dict[str, object]:
    """The functions that a template calls for its words."""
    return {"_": language.gettext, "ngettext": language.ngettext, "pgettext": language.pgettext}


def render(template: str, language: Language, **values: object) -> str:
    return environment.get_template(f"course/{template}.html").render(look_ups(language) | values)
