"""`starhex check`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.options import Data, Json, Packs, own_packs, pack_folders
from starhex._cli.output import BAD_FILE, complain, print_json, say

if TYPE_CHECKING:
    from starhex._content import Verdict


def check(
    file: Annotated[
        Path | None,
        typer.Argument(
            exists=True,
            readable=False,
            help="A pack or any file in it, a folder of packs, or a scenario, ship or character"
            " file. By default, the packs that you have installed.",
        ),
    ] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """List every problem in a pack or a file, and where a design's points go."""
    from starhex import _content

    verdict = _content.check(file, pack_folders(data, packs))
    for warning in verdict.warnings:
        complain(warning)
    if as_json:
        problems = [
            {"where": p.where, "message": p.message} | ({"rule": p.rule} if p.rule else {})
            for p in verdict.problems
        ]
        spent = {"spent": verdict.survey.spent} if verdict.survey.budgets else {}
        print_json({"ok": not problems, "problems": problems, "passed": verdict.passed} | spent)
    elif verdict.problems or verdict.passed:
        _print(verdict)
    else:
        say(f"You have no packs yet. They go in {own_packs(data)}")
    if verdict.problems:
        raise typer.Exit(BAD_FILE)


def _print(verdict: "Verdict") -> None:
    from starhex._core.errors import MOST_PROBLEMS
    from starhex._core.events import counted

    for passed in verdict.passed:
        say(f"{passed.path}: {passed.name} has no problems.")
        for verb, shelves in (("adds", passed.adds), ("changes", passed.changes)):
            for shelf, ids in shelves.items():
                say(f"  {verb} {shelf}: {', '.join(ids)}")
    for budget in verdict.survey.budgets:
        limit = "" if budget.limit is None else f" of {budget.limit}"
        say(f"{budget.name}: {budget.spent}{limit}")
        for item in budget.items:
            say(f"{item.amount:6}  {item.label}")
    standing = {problem.message for problem in verdict.problems}
    for breach in verdict.survey.breaches:
        if breach.message not in standing:
            say(f"Allowed by a referee: {breach.message}")
    for problem in verdict.problems:
        say(f"{problem.where}\n  {problem.message}")
    if count := len(verdict.problems):
        say(counted(count, "problem") + (", and maybe more." if count >= MOST_PROBLEMS else "."))
