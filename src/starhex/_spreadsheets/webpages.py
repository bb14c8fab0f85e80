"""The rows of a saved web page: those of its tables, and one for each paragraph between them."""

from html.parser import HTMLParser

_BLOCKS = {"p", "div", "li", "br", "caption", "table", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNREAD = {"script", "style", "title"}


def rows_of_page(html: str) -> list[list[str]]:
    page = _Page()
    page.feed(html)
    page.close()
    return [row for row in page.rows if "".join(row).strip()]


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows = [[""]]
        self._in_cell = self._unread = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unread = tag in _UNREAD
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self._in_cell = True
        elif tag == "sup":
            self._add("[")
        elif tag in _BLOCKS and self._in_cell:
            self._add("\n")
        elif tag in _BLOCKS:
            self.rows.append([""])

    def handle_endtag(self, tag: str) -> None:
        self._unread = False
        if tag == "sup":
            self._add("]")
        elif tag in ("tr", "table"):
            self._in_cell = False
            self.rows.append([""])

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self._add(data.replace("\r", " ").replace("\n", " "))

    def _add(self, text: str) -> None:
        if self.rows[-1]:
            self.rows[-1][-1] += text
