"""The packs' rulebooks as HTML. A pack may come from anyone, so its own HTML is escaped."""

from markdown_it import MarkdownIt

from starhex._content.rulebook import Book
from starhex._server.messages import Rule, Rulebook

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def rendered(book: Book) -> Rulebook:
    rules = [Rule(rule.id, rule.name, _markdown.render(rule.markdown)) for rule in book.sections]
    return Rulebook(book.pack, book.title, _markdown.render(book.preface), rules)
