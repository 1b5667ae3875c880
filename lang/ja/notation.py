"""One wording for each spinal level, stage, grade and vitamin, and none for counts and sizes."""

import re

from termcoder.lang.ja.shorthand import written_out

_MAY_HAVE_ONE = re.compile(r"[a-z\d一二三四五六七八九十]")
_KANJI_NUMBERS = {kanji: str(n) for n, kanji in enumerate([*"一二三四五六七八九十", "十一", "十二"], 1)}
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5"}

# The patterns read norms that are joined by spaces, with a space at each end.
_NUMERAL = "十 ?[一二]|[一二三四五六七八九十]"
_KANJI_NUMBER = re.compile(rf" (?:第 ?({_NUMERAL})(?= )|({_NUMERAL}) ?([度型期])(?= ))")
_RANK = r"(iv|i{1,3}|v|[0-5]) ?([a-d])?"
_KIDNEY_STAGE = re.compile(rf" (ckd|慢性 腎臓? (?:病|不全)) ?(?:stage|ステージ)? ?g?{_RANK}(?: ?a[1-3])?(?: 期)?(?= )")
_STAGE = re.compile(rf" (?:[cpf] ?)?(?:stage|ステージ|病期) ?{_RANK}\d?(?: 期)?(?= )")
_TUMOUR = re.compile("癌|ガン|がん|腫瘍|[肉色髄芽]腫|リンパ 腫")
_TUMOUR_EXTENT = re.compile(r" (?:ステージ \d[a-d]?|[cpy]*t(?:is|[0-4x][a-d]?) ?n[0-3x][a-c]?(?: ?m[01x][a-c]?)?)(?= )")
_GRADE = re.compile(rf" (?:(?:ctcae )?(?:grade|グレード|gr) ?|g(?=[1-4] )){_RANK}(?: 以上)?(?= )")

_VITAMIN = re.compile(r" vit(?:amin)? ?([a-ek]\d{0,2})(?= )")
_AMOUNT = re.compile(r" \d+(?:\.\d+)? (?:回(?: 日)?|個|[cm]m(?: 大)?|ml|kg)(?= )")

_REGIONS = {"c": "頚", "t": "胸", "th": "胸", "l": "腰", "s": "仙"}  # as Sudachi spells them
# Elsewhere C3 is a complement factor, T2 an MRI sequence and S1 a segment of the liver.
_ABOUT_SPINE = re.compile("椎|脊|[頸頚胸腰]髄|神経 ?根|骨折|ヘルニア|滑り|辷り|すべり|分離")
_LEVELS = re.compile(
    r" (?:c[1-8]|th?(?:1[0-2]|[1-9])|l[1-6]|s[12])(?: (?:c|th?|l|s)?\d\d?){0,6}"
    r"(?= (?!強調|[高低] ?信号|wi))(?: レベル)?"
)
_NUMBERED = re.compile(r"( 第 \d\d?(?:(?: 第)? \d\d?){0,11}) ([頸頚胸腰]椎|肋骨)(?= )")


def canonical(norms: list[str]) -> list[str]:
    if not _MAY_HAVE_ONE.search("".join(norms)):
        return norms
    text = f" {' '.join(norms)} "
    text = _KANJI_NUMBER.sub(_in_digits, written_out(text))
    text = _KIDNEY_STAGE.sub(lambda found: f" {found[1]} ステージ {_rank(found[2], found[3])}", text)
    text = _STAGE.sub(lambda found: f" ステージ {_rank(found[1], found[2])}", text)
    text = _GRADE.sub(lambda found: f" グレード{_rank(found[1], found[2])}", text)
    text = _VITAMIN.sub(r" ビタミン \1", text)
    text = _AMOUNT.sub("", text)
    if _TUMOUR.search(text):  # a tumour's stage never changes what it is
        text = _TUMOUR_EXTENT.sub("", text)
    if _ABOUT_SPINE.search(text):
        text = _with_levels_first(text)
    return text.split()


def _in_digits(found: re.Match[str]) -> str:
    number = _KANJI_NUMBERS[(found[1] or found[2]).replace(" ", "")]
    return f" 第 {number}" if found[1] else f" {number} {found[3]}"


def _rank(number: str, letter: str | None) -> str:
    return _ROMAN.get(number, number) + (letter or "")


def _with_levels_first(text: str) -> str:
    """L1 and 第1腰椎 both become 1椎 腰椎: a detail that a match may leave out, and the site that it needs."""
    if found := _NUMBERED.search(text):
        levels, sites = found[1], [found[2]]
    elif found := _LEVELS.search(text):
        levels = found[0]
        regions = list(dict.fromkeys(_REGIONS[letters] for letters in re.findall("[a-z]+", levels)))
        if "骨折" not in text:  # the disc between two regions goes by the upper one
            regions = regions[:1]
        sites = [f"{region}椎" for region in regions if not re.search(f" {region}[椎髄部骨]", text.replace("頸", "頚"))]
    else:
        return text
    numbers = re.findall(r"\d+", levels)
    several = " 多発" if len(numbers) > 1 and "骨折" in text and "多発" not in text and "脱臼" not in text else ""
    detail = "-".join(numbers) + ("肋" if sites == ["肋骨"] else "椎")
    return f" {detail}{text[: found.start()]}{several} {' '.join(sites)}{text[found.end() :]}"
