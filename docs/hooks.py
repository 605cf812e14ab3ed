"""MkDocs hooks: the gallery comes from the catalog, and LaTeX becomes MathML, at each build."""

import io
import re
from typing import Any

from latex2mathml.converter import convert
from mkdocs.structure.files import File, Files

from tfacts.commands.show.pictures import draw_entry
from tfacts.symbolic.catalog import CATALOG, OPERATIONS
from tfacts.symbolic.present import docs, operation_docs


def on_config(config: Any) -> None:
    section = next(item for item in config.nav if isinstance(item, dict) and "Gallery" in item)
    pages = ("index", *sorted(CATALOG), "operations")
    section["Gallery"] = [f"gallery/{name}.md" for name in pages]


def on_files(files: Files, config: Any) -> None:
    contents = {"index.md": docs.gallery(CATALOG.values())}
    contents["operations.md"] = operation_docs.page(OPERATIONS.values())
    for entry in CATALOG.values():
        contents[f"{entry.name}.md"] = docs.page(entry)
        for choice, formula in entry.variants.items():
            picture = io.StringIO()
            draw_entry(entry, choice).savefig(picture, format="svg")
            contents[f"{formula.name}.svg"] = picture.getvalue()
    for name, content in contents.items():
        files.append(File.generated(config, f"gallery/{name}", content=content))


def on_page_markdown(markdown: str, **_: Any) -> str:
    """Reads GitHub's notation for mathematics."""
    markdown = re.sub(
        r"```math\n(.*?)\n```",
        lambda found: f'<div class="equation">{convert(found[1], display="block")}</div>',
        markdown,
        flags=re.DOTALL,
    )
    return re.sub(r"\$`(.+?)`\$", lambda found: convert(found[1]), markdown)
