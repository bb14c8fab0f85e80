"""The manual's pages, taken apart."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
NAMES = ["README.md", "web/README.md", *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*.md"))]


class Block(NamedTuple):
    language: str
    text: str
    file: str  # the name that stands on a line of its own above it, if one does


class Page:
    def __init__(self, name):
        self.path = ROOT / name
        self.text = self.path.read_text(encoding="utf-8")
        self.blocks, self.spans, self.links, self.anchors = [], [], [], set()
        tokens = MarkdownIt().enable("table").parse(self.text)
        for number, token in enumerate(tokens):
            if token.type in ("fence", "code_block"):
                named = re.fullmatch(r"`(\S+)`", tokens[number - 2].content)
                self.blocks.append(Block(token.info, token.content, named[1] if named else ""))
            elif token.type == "heading_open":
                title = tokens[number + 1].content.lower()
                self.anchors.add(re.sub(r"[^\w -]", "", title).replace(" ", "-"))
            for child in token.children or ():
                if child.type == "code_inline":
                    self.spans.append(child.content)
                elif link := child.attrs.get("href") or child.attrs.get("src"):
                    self.links.append(link)

    @property
    def files(self):
        """As they stand at the end of the page."""
        return {block.file: block.text for block in self.blocks if block.file}

    def fragment(self, language):
        """Its one block in that language which is not a whole file."""
        (text,) = (b.text for b in self.blocks if b.language == language and not b.file)
        return text


page = cache(Page)
