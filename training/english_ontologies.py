"""The part of build_english.py that gives ICD-10-CM codes to the names in Mondo, the Disease Ontology and MeSH."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import Any

from termcoder.dicts.importers.cdc_wording import term_key, unqualified
from termcoder.dicts.model import Entry
from termcoder.dicts.systems import CodeSystem

Official = Mapping[str, tuple[str, ...]]  # the codes of each tabular or ICD-9-CM name, by its key

NOT_HUMAN_DISEASE = {"non-human animal disease", "disease characteristic", "disease susceptibility"}
NOT_HUMAN_TREES = ("C22", "A13", "A18", "A19", "A20", "A21")
NO_NAME = re.compile(
    r"obsolete|susceptibility|caused by mutation|disease or disorder|formerly|included|\(|\[|[;:=\"]|resistance to"
    r"|protection against|modifier of|quantitative trait|, (?:somatic|digenic)$|\bNEC\b|\bunspecified\b|^other\b",
    re.IGNORECASE,
)
MEDICAL_WORD = re.compile(r".{9,}|.*(?:itis|osis|oma|ia|ism|pathy|algy|cele|pox|rrhea)")
SUBTYPE_WORD = re.compile(r"\d+[a-z]{0,2}\d?|[ivx]+[a-f]?|[a-z]\d*|type|autosomal|dominant|recessive|linked|group")
MALIGNANT = re.compile(r"cancer|carcinoma|sarcoma|malignan|melanoma|lymphoma|leuka?emia|blastoma|myeloma")


@dataclass
class Concept:
    id: str
    name: str
    synonyms: list[str]
    xrefs: dict[str, list[str]] = field(default_factory=dict)
    parents: list[str] = field(default_factory=list)


def ontology_concepts(records: list[dict[str, Any]]) -> list[Concept]:
    by_id = {record["id"]: record for record in records}

    def is_human(record: dict[str, Any]) -> bool:
        parents = (by_id[id] for id in record.get("relations", {}).get("is_a", ()) if id in by_id)
        return record["name"] not in NOT_HUMAN_DISEASE and all(map(is_human, parents))

    concepts = []
    for record in records:
        if is_human(record) and not re.search("obsolete|susceptibility", record["name"]):
            xrefs: dict[str, list[str]] = {}
            for xref in record.get("xrefs", ()):
                xrefs.setdefault(xref["namespace"].replace("ICD9CM", "ICD9"), []).append(xref["id"])
            parents = record.get("relations", {}).get("is_a", [])
            concepts.append(Concept(record["id"], record["name"], record.get("synonyms", []), xrefs, parents))
    return concepts


def mesh_concepts(table: str, trees: tuple[str, ...]) -> Iterator[Concept]:
    for line in table.splitlines():
        id, heading, entry_terms, numbers = line.split("\t")[:4]
        if any(number.startswith(trees) and not number.startswith(NOT_HUMAN_TREES) for number in numbers.split("|")):
            yield Concept(f"MESH:{id}", heading, entry_terms.split("|"))


def synonym_set(concept: Concept) -> tuple[str, ...]:
    """The concept's usable names, less inversions and plurals of one another."""
    names: dict[frozenset[str], str] = {}
    written = [re.sub(r" \((?:disease|disorder|finding)\)$", "", name) for name in (concept.name, *concept.synonyms)]
    for name in sorted(map(unqualified, written), key=lambda name: ("," in name, len(term_key(name)))):
        if is_name(name):
            names.setdefault(_bag(name), name)
    return tuple(names.values())


def is_name(name: str) -> bool:
    """False for notes, acronyms and gene symbols, bare or numbered."""
    words = [word for word in name.split() if not SUBTYPE_WORD.fullmatch(word.lower())]
    symbol = len(words) == 1 and (re.search(r"\d|[A-Z].*[A-Z]", words[0].partition("-")[0]) or len(words[0]) < 4)
    return bool(words) and not symbol and not NO_NAME.search(name) and len(words) <= 10


def _bag(name: str) -> frozenset[str]:
    return frozenset(re.sub(r"(?:ies|y|[ei]s|us|ae|[aeis])$", "", word) for word in term_key(name).split())


class Coding:
    """Finds each concept's code by the most reliable route that gives one."""

    def __init__(self, concepts: list[Concept], official: Official, gems: Mapping[str, str], system: CodeSystem):
        self.system = system
        self.gems = gems
        self.concepts = {concept.id: concept for concept in concepts}
        self.official = {_bag(key): codes[0] for key, codes in official.items() if len(codes) == 1}
        self.found: dict[str, tuple[str, str]] = {}  # the code and the route, by concept
        for route in (self.by_name, self.by_icd10, self.by_twin, self.by_icd9, self.by_synonyms, self.by_parent):
            self.apply(route, (concept for concept in concepts if not concept.id.startswith("MESH")))
        for concept in concepts:
            if concept.id in self.found:
                self.official.setdefault(_bag(concept.name), self.found[concept.id][0])
        self.apply(self.by_name, concepts)

    def apply(self, route: Any, concepts: Iterable[Concept]) -> None:
        codes = {concept.id: route(concept) for concept in concepts if concept.id not in self.found}
        self.found |= {id: (code, route.__name__) for id, code in codes.items() if code}

    def by_name(self, concept: Concept) -> str | None:
        return self.official.get(_bag(concept.name))

    def by_icd10(self, concept: Concept) -> str | None:
        return self.shared(map(self.system.normalise, concept.xrefs.get("ICD10CM", ())))

    def by_twin(self, concept: Concept) -> str | None:
        """Mondo names its equivalent in the Disease Ontology."""
        twins = (f"DOID:{id}" for id in concept.xrefs.get("DOID", ()))
        return self.shared(self.found[id][0] for id in twins if id in self.found)

    def by_icd9(self, concept: Concept) -> str | None:
        icd9 = [code.replace(".", "") for code in concept.xrefs.get("ICD9", ())]
        return self.shared(self.gems[code] for code in icd9 if code in self.gems)

    def by_synonyms(self, concept: Concept) -> str | None:
        bags = [bag for bag in map(_bag, synonym_set(concept)) if not bag < _bag(concept.name)]
        return self.shared(self.official[bag] for bag in bags if bag in self.official)

    def by_parent(self, concept: Concept) -> str | None:
        """A numbered subtype has its parent's code, and a kind of carcinoma the code of its site."""
        words = set(term_key(concept.name).split())
        codes = []
        for parent in self.coded_ancestors(concept):
            code, theirs = self.found[parent.id][0], set(term_key(parent.name).split())
            if theirs < words and all(map(SUBTYPE_WORD.fullmatch, words - theirs)) and not self.has_types(code):
                codes.append(code)
            elif re.search(r"carcinoma$", concept.name) and not re.search(r"endocrine|carcinoid", concept.name):
                codes += [code] if re.match(r"C(?!22|4|7[6-9AB]|[89])", code) else []
        return self.shared(codes)

    def coded_ancestors(self, concept: Concept, steps: int = 3) -> Iterator[Concept]:
        for parent in (self.concepts[id] for id in concept.parents if id in self.concepts):
            if parent.id in self.found:
                yield parent
            elif steps > 1:
                yield from self.coded_ancestors(parent, steps - 1)

    def has_types(self, code: str) -> bool:
        """Whether ICD itself tells the subtypes apart."""
        titles = (self.system.title(child) or "" for child in self.system.children(code))
        return any(re.search(r"(?i)\btype\b|autosomal|x-linked", title) for title in titles)

    def shared(self, codes: Iterable[str]) -> str | None:
        """The one code, the narrowest of a line of descent, or the subcategory that holds them all."""
        real = sorted({code for code in codes if self.system.title(code)})
        if real and all(real[-1].startswith(code) for code in real):
            return real[-1]
        prefix = commonprefix(real).rstrip(".X")
        return prefix if self.system.title(prefix) else None


def fits(name: str, concept: Concept, code: str, system: CodeSystem) -> bool:
    """Ontologies list broader and related names as synonyms too."""
    text = name.lower()
    if _bag(name) != _bag(concept.name):
        if _bag(name) < _bag(concept.name) or (" " not in name and not MEDICAL_WORD.fullmatch(text)):
            return False
        if MALIGNANT.search(concept.name.lower()) and re.search("tumou?r|neoplasm", text):
            return bool(MALIGNANT.search(text)) and code[0] == "C"
    if system.kind(code) == "neoplasm" and re.search(r"cancer|carcinoma|malignant|benign", text):
        return (code[0] == "C") == (not re.search(r"benign|in situ|stage 0", text))
    return system.setting(code) != "external"


WEIGHTS = {"by_name": 3, "by_icd10": 3, "by_twin": 1, "by_icd9": 1, "by_synonyms": 2, "by_parent": 1}


def code_concepts(
    concepts: list[Concept], official: Official, gems: Mapping[str, str], system: CodeSystem
) -> tuple[list[Entry], list[Concept]]:
    """Entries for the names that the official lists lack, and the concepts that got no code."""
    found = Coding(concepts, official, gems, system).found
    spelling: dict[str, str] = {}
    votes: dict[str, Counter[str]] = {}
    for concept in concepts:
        if concept.id in found:
            code, route = found[concept.id]
            for name in synonym_set(concept):
                if (key := term_key(name)) not in official and fits(name, concept, code, system):
                    spelling.setdefault(key, name)
                    weight = WEIGHTS[route] * (3 if _bag(name) == _bag(concept.name) else 1)
                    votes.setdefault(key, Counter())[system.default(code)] += weight
    entries = []
    for key, counts in votes.items():
        most = max(counts.values())
        entries.append(Entry(spelling[key], tuple(sorted(code for code in counts if counts[code] == most))))
    return entries, [concept for concept in concepts if concept.id not in found]
