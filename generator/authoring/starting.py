"""Start a new template from a commented one that works."""

from pathlib import Path

from generator.errors import InputError
from generator.questions.bank import SUFFIXES

SCHEMA_FILE = ".drillbook.schema.json"


def start_template(path: Path) -> Path:
    """Writes the template, and beside it the schema that gives an editor completion."""
    from generator.authoring.reference import json_schema

    if path.is_dir():
        raise InputError("this is a folder: name the file, as in my_bank/topic/name.yaml", path)
    path = path if path.suffix in SUFFIXES else path.with_name(f"{path.name}.yaml")
    starter = Path(__file__).with_name("starter.yaml").read_text("utf-8")
    starter = starter.replace("THIS_FILE", " ".join(str(path).splitlines()))
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# yaml-language-server: $schema={SCHEMA_FILE}\n{starter}")
    except FileExistsError:
        raise InputError("this file already exists, and was left as it is", path) from None
    path.with_name(SCHEMA_FILE).write_text(json_schema(), "utf-8")
    return path
