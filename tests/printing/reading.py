"""Reads a PDF back, as a player would see it."""

import pypdfium2

from starhex._content import library
from starhex._printing import named, on_the_bench, printed


class Pdf:
    def __init__(self, data):
        self.document = pypdfium2.PdfDocument(data)
        self._pages = [page.get_textpage() for page in self.document]
        self.pages = [" ".join(page.get_text_range().split()) for page in self._pages]
        self.text = " ".join(self.pages)
        self.size = self.document[0].get_size()

    def runs(self, page):
        """The left, bottom, right and top of each run of text."""
        text = self._pages[page]
        return [text.get_rect(number) for number in range(text.count_rects())]

    def places(self, page, words):
        """The middle of each occurrence of these words."""
        text, found = self._pages[page], []
        search = text.search(words, match_case=True)
        while hit := search.get_next():
            first, last = text.get_charbox(hit[0]), text.get_charbox(hit[0] + hit[1] - 1)
            found.append(((first[0] + last[2]) / 2, (first[1] + last[3]) / 2))
        return found

    def blemishes(self, margin):
        """Text that strays into the margin, or lies on other text."""
        width, height = self.size
        for page in range(len(self.pages)):
            runs = sorted(self.runs(page), key=lambda run: run[1])
            for number, (left, bottom, right, top) in enumerate(runs):
                if min(left, bottom, width - right, height - top) < margin:
                    yield f"page {page + 1}: in the margin at {left:.0f}, {bottom:.0f}"
                for other in runs[number + 1 :]:
                    if other[1] > top - 1:
                        break
                    if min(right, other[2]) - max(left, other[0]) > 1:
                        yield f"page {page + 1}: an overlap at {left:.0f}, {bottom:.0f}"


def of_work(work, paper="a4"):
    return Pdf(printed(on_the_bench(library(), work), paper).pdf)


def of_shipped(name, paper="a4", what="ship"):
    return Pdf(printed(named(library(), what, name), paper).pdf)
