"""The whole-term keys, from the strictest to the loosest."""

from xxhash import xxh3_64_intdigest

from termcoder.lang import Pack
from termcoder.lang.letters import normalise

# xxh3 mixes a seed straight into a short text, so near seeds would give "loa" and "loc" one key.
_TYPED, _SPELLING, _WORDING, _BAG, _SOUND = map(xxh3_64_intdigest, b"typed spelling wording bag sound".split())


def typed_key(term: str) -> int:
    return xxh3_64_intdigest(normalise("NFKC", term).strip().encode(), _TYPED)


def spelling_key(pack: Pack, term: str, norms: list[str]) -> int:
    return xxh3_64_intdigest((pack.join(norms) or term).encode(), _SPELLING)


def wording_key(pack: Pack, words: list[str]) -> int:
    return xxh3_64_intdigest(pack.join(words).encode(), _WORDING)


def bag_key(words: list[str]) -> int:
    return xxh3_64_intdigest(" ".join(sorted({*words})).encode(), _BAG)


def sound_key(sound: str) -> int:
    return xxh3_64_intdigest(sound.encode(), _SOUND)


def code_key(code: str) -> int:
    """Fits a signed 32-bit integer."""
    return xxh3_64_intdigest(code.encode()) % (1 << 32) - (1 << 31)
