"""The exact stage: the text is a dictionary term, give or take its spelling, its wording or its word order."""

from termcoder.dicts import keys
from termcoder.dicts.arrays import Origin, Trait
from termcoder.dicts.index.active import Index
from termcoder.matchers.batch import Batch, Mark
from termcoder.matchers.lookup import SURE, settle_ambiguous, settle_by_key
from termcoder.matchers.parameters import check_range
from termcoder.matchers.reliability import Way, confidence

_LONGEST_ABBREVIATION = 8


class Exact:
    def __init__(self, index: Index, *, variants: bool = True, slips: bool = False, sure: float = SURE) -> None:
        """Without `variants` only the spelling may differ, and with `slips` a word may be one slip away from a term's.

        With a `sure` of 0 every match settles.
        """
        check_range(0.0, 1.0, sure=sure)
        self._slips = slips and index.pack.spaced
        self._index, self._pack, self._variants, self._sure = index, index.pack, variants, sure

    def match(self, batch: Batch) -> None:
        pack, texts, sure = self._pack, batch.texts, self._sure
        if self._variants:
            self._doubt_abbreviations(batch)
        rows = batch.open
        settle_by_key(batch, rows, [keys.typed_key(texts[row]) for row in rows], Way.SPELLING, sure)
        if not (rows := batch.open):
            return
        norms = batch.norms
        settle_by_key(
            batch, rows, [keys.spelling_key(pack, texts[row], norms[row]) for row in rows], Way.SPELLING, sure
        )
        if not (self._variants and batch.open):
            return
        forms = [(row, form) for row in batch.open for form in pack.other_forms(texts[row])]
        settle_by_key(batch, [row for row, _ in forms], [keys.typed_key(form) for _, form in forms], Way.WORDING, sure)
        words = batch.words
        rows = batch.open
        settle_by_key(batch, rows, [keys.wording_key(pack, words[row]) for row in rows], Way.WORDING, sure)
        rows = batch.open
        settle_by_key(batch, rows, [keys.bag_key(words[row]) for row in rows], Way.ORDER, sure)
        self._match_sounds(batch)
        self._match_halves(batch)
        if self._slips and batch.open:
            rows = [row for row in batch.respelt if batch.answers[row] is None]
            settle_by_key(batch, rows, [keys.wording_key(pack, batch.repaired[row]) for row in rows], Way.WORDING, sure)

    def _doubt_abbreviations(self, batch: Batch) -> None:
        """An abbreviation with no usual meaning goes to review, unless the user's own dictionary gives it one."""
        index, pack = self._index, self._pack
        for row in batch.open:
            text = batch.texts[row]
            if len(text) > _LONGEST_ABBREVIATION or not (senses := pack.senses(text)):
                continue
            listed = index.numbers_of(text)
            if listed and index.trait(listed[0], Trait.ORIGIN) == Origin.USER:
                continue
            bags = [keys.bag_key(pack.words(pack.norms(sense))) for sense in senses]
            if terms := [hit.term for hit in index.hits(bags).values()] + listed:
                settle_ambiguous(batch, row, terms, confidence(Way.WORDING, pack.spaced))

    def _match_sounds(self, batch: Batch) -> None:
        index, pack, texts = self._index, self._pack, batch.texts
        rows = [row for row in batch.open if pack.spells_out(texts[row]) and not self._is_familiar(batch.norms[row])]
        if not rows:
            return
        sounds = [keys.sound_key(pack.sound(texts[row]) or "") for row in rows]
        fitting = [
            at
            for at, hit in index.hits(sounds).items()
            if pack.spells_out(texts[rows[at]], index.term(hit.term)[0].text)
        ]
        settle_by_key(batch, [rows[at] for at in fitting], [sounds[at] for at in fitting], Way.SOUND, 0)

    def _is_familiar(self, norms: list[str]) -> bool:
        return self._index.repairer.known.issuperset(norms)

    def _match_halves(self, batch: Batch) -> None:
        """A text such as "dry mouth (xerostomia)" names one condition twice. Other halves are only proposed."""
        index, pack = self._index, self._pack
        halves = [(row, half) for row in batch.open for half in pack.halves(batch.texts[row])]
        if not halves:
            return
        rows, bags = [row for row, _ in halves], [keys.bag_key(pack.words(pack.norms(half))) for _, half in halves]
        hits = index.hits(bags)
        terms = [hits[at].term if at in hits else -1 for at in range(len(bags))]
        codes: dict[int, set[str | None]] = {}
        for row, term in zip(rows, terms, strict=True):
            codes.setdefault(row, set()).add(index.term(term)[0].code if term >= 0 else None)
        agreed = [at for at, row in enumerate(rows) if len(codes[row]) == 1 and None not in codes[row]]
        settle_by_key(batch, [rows[at] for at in agreed], [bags[at] for at in agreed], Way.WORDING, self._sure)
        for row, term in zip(rows, terms, strict=True):
            if term >= 0 and batch.answers[row] is None:
                batch.propose(row, term, Mark.HALF)
