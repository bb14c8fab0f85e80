"""What the page is told of a lesson."""

from msgspec import Struct


class Advice(Struct, frozen=True):
    """A card that is due."""

    card: int  # its place in the lesson
    topic: str
    text: str
    rule: str
    is_news: bool  # it is to be read once; any other stands for as long as it is sent
    quote: str  # the line of the log that it explains
    pieces: list[str]  # that it is about
    options: list[str]  # of the open question, that do what it says


class Topic(Struct, frozen=True):
    """With the words and the rule of its first card, for a recap."""

    name: str
    is_met: bool
    text: str
    rule: str


class Coaching(Struct, frozen=True):
    due: list[Advice]  # in the order in which to show them
    topics: list[Topic]
    next: str  # the id of the scenario to offer afterwards, if there is one
