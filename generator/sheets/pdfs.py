"""Compile a whole class in one LaTeX run, then cut the PDF into a file for each paper."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from generator.parallel import core_count, ordered_map
from generator.sheets.documents import DOCUMENTS, file_stems
from generator.sheets.pdflatex import LatexFailure, first_fault, run_pdflatex
from generator.sheets.progress import progress
from generator.sheets.saved_set import SavedSet

# Written to the log by `latex/style.tex`.
_PAGES = re.compile(r"^drillbook-paper (\d+) (\d+)$", re.MULTILINE)
_QUESTION = re.compile(r"^drillbook-question (\d+)$", re.MULTILINE)
_MOST_IN_ONE_JOB = 500  # papers; pypdf keeps every page that it has read

Cut = tuple[Path, range]  # a paper's own file, and its pages in the whole


def write_pdfs(saved: SavedSet, sources: Path, folder: Path) -> None:
    """Compile the .tex files in `sources`, which must be a folder with nothing else to read."""
    logs = _compile_all([sources / f"{document}.tex" for document in DOCUMENTS], len(saved.papers))
    pages = [_page_ranges(saved, log) for log in logs]
    jobs = []
    for (document, singles), ranges in zip(DOCUMENTS.items(), pages, strict=True):
        whole = (sources / f"{document}.pdf").rename(folder / f"{document}.pdf")
        if saved.is_class:
            (folder / singles).mkdir(exist_ok=True)
            files = [folder / singles / f"{stem}.pdf" for stem in file_stems(saved.papers)]
            cuts = list(zip(files, ranges, strict=True))
            size = min(_MOST_IN_ONE_JOB, -(-2 * len(cuts) // max(2, core_count())))
            jobs += [(whole, cuts[at : at + size]) for at in range(0, len(cuts), size)]
    if jobs:
        import pypdf  # noqa: F401  (once, for the workers to inherit)
    with progress("Splitting PDFs", 2 * len(saved.papers)) as advance:
        for done in ordered_map(_cut, jobs):
            advance(done)


def _compile_all(sources: Sequence[Path], papers: int) -> list[str]:
    with (
        ThreadPoolExecutor(len(sources)) as pool,
        progress("Typesetting papers and keys", len(sources) * papers) as advance,
    ):
        runs = [pool.submit(run_pdflatex, source, "-halt-on-error") for source in sources]
        reported = 0
        while wait(runs, timeout=2).not_done:
            logs = filter(Path.exists, (source.with_suffix(".log") for source in sources))
            finished = sum(log.read_bytes().count(b"\ndrillbook-paper ") for log in logs)
            advance(finished - reported)
            reported = finished
        return [run.result() for run in runs]


def _page_ranges(saved: SavedSet, log: str) -> list[range]:
    if fault := first_fault(log):
        before = re.split(r"^(?:!|Missing character)", log, maxsplit=1, flags=re.MULTILINE)[0]
        paper = saved.papers[min(len(_PAGES.findall(before)), len(saved.papers) - 1)]
        numbers = _QUESTION.findall(before.rpartition("drillbook-paper")[2])
        if numbers and 0 < int(numbers[-1]) <= len(paper.questions):
            variant = paper.questions[int(numbers[-1]) - 1]
            fault += f", at question {numbers[-1]} ({variant.template}, seed {variant.seed})"
        raise LatexFailure(f"LaTeX stopped: {fault}")
    ranges = [range(int(first), int(end)) for first, end in _PAGES.findall(log)]
    if len(ranges) != len(saved.papers) or not all(ranges) or "Output written on" not in log:
        raise LatexFailure("LaTeX did not finish every paper")
    return ranges


def _cut(job: tuple[Path, Sequence[Cut]]) -> int:
    from pypdf import PdfReader, PdfWriter

    whole, cuts = job
    with whole.open("rb") as stream:
        reader = PdfReader(stream)
        for path, pages in cuts:
            writer = PdfWriter()
            for number in pages:
                writer.add_page(reader.pages[number])
            writer.write(path)
    return len(cuts)
