"""The packs' rulebooks as HTML. A pack may come from anyone, so its own HTML is escaped."""

from functools import lru_cache

from markdown_it import MarkdownIt

from starhex._content.rulebook import Book
from starhex._server.messages import Rule, Rulebook

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
# A wide table scrolls, and the keyboard can scroll only what can take the focus.
_markdown.add_render_rule("table_open", lambda *_: '<div class="wide" tabindex="0"><table>')
_markdown.add_render_rule("table_close", lambda *_: "</table></div>")


def rendered(book: Book) -> Rulebook:
    rules = [Rule(rule.id, rule.name, _markdown.render(rule.markdown)) for rule in book.sections]
    return Rulebook(book.pack, book.title, _markdown.render(book.preface), rules)


@lru_cache(maxsize=2048)
def plain_text(markdown: str) -> str:
    """The words alone, on one line."""
    blocks = (token.children or [token] for token in _markdown.parse(markdown))
    pieces = ("".join(" " if "break" in t.type else t.content for t in block) for block in blocks)
    return " ".join("".join(filter(str.isprintable, word)) for word in " ".join(pieces).split())
