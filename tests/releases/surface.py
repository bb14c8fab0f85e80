"""What a program may rely on, as schemas: the library, the commands and the API."""

import inspect
from enum import EnumType
from typing import get_args

import typer
from msgspec import json

import starhex
from starhex._cli import app
from starhex._content import library
from starhex._core.views import OptionKind
from starhex._games import GAMES
from tests.releases.schemas import promises

LAB = "--seed 1 --jobs 1 --bots random"
COMMANDS = [
    *(f"list {what}" for what in ("scenarios", "ships", "weapons", "rules", "numbers", "entries")),
    "run guns-only --seed 1 --save fight.json",
    "show fight.json",
    "odds shot splattergun --gunnery 5 --range 3 --dv 9 --dr 1",
    "odds roll 3 --against 2",
    "check ship.toml",
    "check character.toml",
    "sheet salamander -o sheet.pdf",
    "cards doomsday -o cards.pdf",
    "export guns --pack galactica -o guns.csv",
    "import guns.csv",
    f"sim guns-only --games 2 {LAB}",
    f"price turbos --on viper --against viper --games 2 {LAB}",
    f"sweep doomsday salamander.dv=9..10 --games 2 {LAB}",
    f"audit galactica --only viper --games 2 {LAB}",
]
FILES = {
    "ship.toml": 'based_on = "salamander"\nname = "Newt"\n',
    "character.toml": (
        'kind = "nebula-character"\nname = "Wren"\nskills = { gunnery_turrets = 6 }\n'
        "attributes = { weapon_skill = 3, agility = 2, electronics = 1, luck = 1 }\n"
    ),
}
# Objects whose keys are the battle's own names and numbers.
MAPS = {"wins", "wins_by_bot", "interval", "interval_by_bot", "lengths", "losses", "players"}
MAPS |= {"weapons", "weapons.*", "equipment", "equipment.*", "against", "values", "numbers"}
MAPS |= {"totals", "damage", "adds", "changes"}


def of_library():
    gives, takes = {"starhex": {"enum": sorted(starhex.__all__)}}, {}
    for name in starhex.__all__:
        kind = getattr(starhex, name)
        members = {*dir(kind), *inspect.get_annotations(kind)} - {*dir(Exception)}
        public = sorted(member for member in members if not member.startswith("_"))
        bases = [base.__name__ for base in kind.__mro__[1:] if not base.__name__.startswith("_")]
        gives |= {name: {"enum": public}, f"{name}'s bases": {"enum": bases}}
        for member in public:
            if inspect.isroutine(method := getattr(kind, member, None)):
                takes[f"{name}.{member}()"] = _arguments(method)
    gives["Option.kind"] = {"enum": list(get_args(OptionKind))}
    (gives["View.to_json()"],), schemas = json.schema_components([starhex.View])
    return promises(takes, gives, schemas)


def _arguments(method):
    """Each by name, and by place if it can be given so."""
    given = [each for each in inspect.signature(method).parameters.values() if each.name != "self"]
    fields = {}
    for place, each in enumerate(given):
        ways = ["by name"] if each.kind is each.KEYWORD_ONLY else ["by name", f"at {place}"]
        default = {} if each.default is each.empty else {"default": repr(each.default)}
        fields[each.name] = {"type": "array", "items": {"enum": ways}, **default}
    required = [each.name for each in given if each.default is each.empty]
    return {"type": "object", "properties": fields, "required": required}


def of_commands(run):
    """`run` takes a command line, in a folder that holds FILES, and gives the JSON printed."""
    takes = dict(_flags("starhex", typer.main.get_command(app)))
    for game in GAMES:
        entries = sorted(f"{shelf}/{entry}" for shelf, entry in library().stock(game))
        takes[f"{game}'s ids"] = {"enum": entries}
    takes["packs"] = {"enum": [pack.manifest.id for pack in library().packs]}
    gives = {line: {"enum": sorted({*_keys(run(f"{line} --json"))})} for line in COMMANDS}
    return promises(takes, gives, {})


def _flags(name, command):
    fields, required = {}, []
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        names = [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
        kind = {"type": "boolean" if getattr(each, "is_flag", False) else "string"}
        if isinstance(choices := each.type_descriptor.annotation, EnumType):
            kind = {"enum": [choice.value for choice in choices]}
        fields |= dict.fromkeys([*names, *each.secondary_opts], kind)
        required += names[:1] if each.required else []
    yield name, {"type": "object", "properties": fields, "required": required}
    for word, inner in getattr(command, "commands", {}).items():
        yield from _flags(f"{name} {word}", inner)


def _keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    elif isinstance(value, dict):
        is_map = any(f".{path}".endswith(f".{name}") for name in MAPS) and path != ""
        for key, item in value.items():
            inner = f"{path}.{'*' if is_map else key}".removeprefix(".")
            yield from [inner, *_keys(item, inner)]


def of_api(described):
    takes, gives = {}, {}
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            takes[route] = _parameters(operation)
            callers = ["host", "guests", "anyone"]
            allowed = callers[: callers.index(operation["x-open-to"]) + 1]
            takes[f"{route} from"] = {"enum": allowed}
            for medium, body in operation.get("requestBody", {}).get("content", {}).items():
                takes[f"{route} {medium}"] = body.get("schema", {})
            for status, reply in operation["responses"].items():
                for medium, body in reply.get("content", {"": {}}).items():
                    name = f"{route} {status} {medium}" if status < "400" else f"{status} {medium}"
                    gives[name.strip()] = body.get("schema", {})
    for path, socket in described["x-sockets"].items():
        takes[f"socket {path}"], gives[f"socket {path}"] = socket["hears"], socket["says"]
    return promises(takes, gives, described["components"]["schemas"])


def _parameters(operation):
    given = operation.get("parameters", [])
    fields = {each["name"]: each["schema"] for each in given}
    required = [each["name"] for each in given if each.get("required")]
    return {"type": "object", "properties": fields, "required": required}
