"""A matcher for acronyms that no list holds: ITU is "infección del tracto urinario". It suits any spaced language."""

from termcoder.matchers import Answer, Batch, Index

REASON = "only the initials match"


class Initials:
    def __init__(self, index: Index, *, shortest: int = 3, confidence: float = 0.5) -> None:
        self._shortest, self._confidence = shortest, confidence
        self._terms: dict[str, dict[str, int]] = {}  # initials -> code -> the number of a term
        for number, term in index.numbered_terms():
            if term.code:
                norms = index.pack.norms(term.text)
                initials = "".join(norm[0] for norm in norms if norm not in index.pack.stop_words)
                self._terms.setdefault(initials.upper(), {}).setdefault(term.code, number)

    def match(self, batch: Batch) -> None:
        for row in batch.open:
            letters = batch.texts[row].replace(".", "").strip()
            if len(letters) >= self._shortest and (by_code := self._terms.get(letters)):
                first, *others = (by_code[code] for code in sorted(by_code))
                share = self._confidence / len(by_code)
                batch.settle(row, Answer(first, share, REASON, [(other, share) for other in others]))
