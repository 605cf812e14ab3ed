"""Lets a notebook display a function as its formula."""

from typing import Any


def show_as_mathematics(function: Any, name: str) -> None:
    def latex() -> str:
        from tfacts.symbolic.catalog import CATALOG
        from tfacts.symbolic.present.mathematics import notebook

        return notebook(CATALOG[name])

    function._repr_latex_ = latex
