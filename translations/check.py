"""Fails if a catalogue has an unfinished translation, or one that does not fit its source text."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%L?(?:n|[1-9])")
ACCESS_KEY = re.compile(r"&[^&\s]")
# Options and file patterns, which the reader types or the program matches.
LITERAL = re.compile(r"--[a-z][a-z-]*[a-z]|\*\.[a-z]+", re.ASCII)
# lupdate passes in silence over a call that does not begin with two string literals.
UNREADABLE_CALL = re.compile(r'\b(?:phrase|pluralPhrase)\((?!\s*"\w+",\s*"|const char\*)')


def misfits(source: str, translation: str) -> Iterator[str]:
    if not translation.strip():
        yield "it is empty"
        return
    for what, pattern in ("placeholders", PLACEHOLDER), ("options or patterns", LITERAL):
        if set(pattern.findall(source)) != set(pattern.findall(translation)):
            yield f"its {what} differ from the source's"
    if len(ACCESS_KEY.findall(source)) != len(ACCESS_KEY.findall(translation)):
        yield "its access keys (&) differ in number from the source's"
    if source.endswith("\n") != translation.endswith("\n"):
        yield "only one of it and the source ends its line"
    if "%n" in source and "(s)" in translation:
        yield 'a plural form still has "(s)"'


def catalogue_faults(path: str) -> Iterator[str]:
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            place = f"{path}: {context.findtext('name')}: {source!r}"
            translation = message.find("translation")
            if translation is None or "type" in translation.attrib:
                yield f"{place}: it is unfinished"
                continue
            for form in translation.findall("numerusform") or [translation]:
                yield from (f"{place}: {misfit}" for misfit in misfits(source, form.text or ""))


def source_faults() -> Iterator[str]:
    top = Path(__file__).resolve().parent.parent
    for path in [*top.glob("solver/**/*.*"), *top.glob("app/**/*.*")]:
        if path.suffix in (".cpp", ".h"):
            text = path.read_text(encoding="utf-8")
            for call in UNREADABLE_CALL.finditer(text):
                line = text.count("\n", 0, call.start()) + 1
                yield f"{path}:{line}: a phrase needs two string literals"


def main() -> int:
    faults = [*source_faults(), *(f for path in sys.argv[1:] for f in catalogue_faults(path))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
