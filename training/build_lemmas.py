"""Derive the English pack's lemma table and word list from WordNet 3.0, with NLTK.

python training/build_lemmas.py /usr/share/wordnet      (Debian's wordnet-base)
"""

import gzip
import shutil
import sys
import tempfile
import warnings
from pathlib import Path

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from termcoder.lang.en.spelling import singular

PACK = Path(__file__).parents[1] / "lang" / "en"
LEXICOGRAPHER_FILES = 45

# In medical text these are words of their own, not forms of a verb or of another noun.
OWN_WORDS = "burning aging staging housing acquired mixed missed lasting training scaling sling shingles piles aids"
LATIN_AND_GREEK = {
    "bacteria": "bacterium",
    "calculi": "calculus",
    "comedones": "comedo",
    "diverticula": "diverticulum",
    "emboli": "embolus",
    "epiphyses": "epiphysis",
    "ganglia": "ganglion",
    "meninges": "meninx",
    "naevi": "nevus",
    "nares": "naris",
    "nevi": "nevus",
    "petechiae": "petechia",
    "phalanges": "phalanx",
    "prostheses": "prosthesis",
    "striae": "stria",
    "testes": "testis",
    "thrombi": "thrombus",
    "verrucae": "verruca",
}


class PlainWordNet(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """Skip the mapping between versions, which would need NLTK's own download."""


def open_wordnet(source: Path, scratch: Path) -> WordNetCorpusReader:
    shutil.copytree(source, scratch, dirs_exist_ok=True)
    # Debian leaves out the names of the lexicographer files, which lemmas do not need.
    (scratch / "lexnames").write_text("".join(f"{n} file{n} 0\n" for n in range(LEXICOGRAPHER_FILES)), "utf-8")
    nltk.data.path.append(str(scratch))
    with warnings.catch_warnings(action="ignore"):
        return PlainWordNet(str(scratch), None)


def lemma_table(wordnet: WordNetCorpusReader, words: set[str]) -> dict[str, str]:
    """Only the forms that the pack's plural rules get wrong."""
    nouns = words & set(wordnet.all_lemma_names("n"))
    irregular = {
        part: [line.split()[0] for line in wordnet.open(f"{part}.exc") if line.split()[0].isalpha()]
        for part in ("noun", "verb")
    }
    table = {}
    verbs = words & set(wordnet.all_lemma_names("v"))
    inflected = {verb.removesuffix("e") + ending for verb in verbs for ending in ("ed", "ing")}
    for form in inflected | {form for form in irregular["verb"] if form.endswith(("ed", "ing"))}:
        if len(form) > 4 and form not in verbs and (lemma := wordnet.morphy(form, "v")):
            table[form] = lemma
    table |= {form: wordnet.morphy(form, "n") or form for form in irregular["noun"] if form not in words}
    table |= {noun + "s": noun for noun in nouns if noun.endswith("e") and len(noun) > 2}
    table |= {noun + "es": noun for noun in nouns if noun.endswith("s") and noun + "e" not in nouns}
    table |= {word: word for word in words if singular(word) not in words and word not in table}
    table |= {word: word for word in OWN_WORDS.split()} | LATIN_AND_GREEK
    return {form: lemma for form, lemma in table.items() if lemma != singular(form) and lemma.isalpha()}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        wordnet = open_wordnet(Path(sys.argv[1]), Path(scratch))
        words = {name for name in wordnet.all_lemma_names() if name.isalpha()}
        table = lemma_table(wordnet, words)
    lines = "".join(f"{form}\t{lemma}\n" for form, lemma in sorted(table.items()))
    (PACK / "lemmas.tsv").write_text(f"# form, lemma. Derived from WordNet 3.0 by build_lemmas.py.\n{lines}", "utf-8")
    (PACK / "words.txt.gz").write_bytes(gzip.compress("\n".join(sorted(words)).encode(), mtime=0))


if __name__ == "__main__":
    main()
