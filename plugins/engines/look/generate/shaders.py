"""Joins the kit's GLSL, keeps what some entry points use, and names it apart from a game's code."""

import re
from collections.abc import Callable
from pathlib import Path

LOOK = Path(__file__).resolve().parent.parent
FOLDERS = {"look": LOOK / "shaders", "kit": LOOK / "kit", "host": LOOK / "kit/host"}
PREFIX = "alm_"

# Each texture's type, and how Godot is to read it.
SAMPLERS = {
    "noiseTile": ("sampler2D", "filter_linear_mipmap, repeat_enable"),
    "cloudNoise": ("sampler3D", "filter_linear, repeat_enable"),
    "skyTable": ("sampler3D", "filter_linear, repeat_disable"),
    "cloudShadows": ("sampler2D", "filter_linear, repeat_disable"),
    "cloudPicture": ("sampler2D", "filter_linear, repeat_disable"),
    "dome": ("sampler2D", "filter_linear, repeat_disable"),
    "hazeVolume": ("sampler2D", "filter_linear, repeat_disable"),
    "shelter": ("sampler2D", "filter_nearest, repeat_disable"),
}

NAME = re.compile(r"(?<![.\w])([A-Za-z_]\w*)(\(?)")


def joined(name: str, seen: set[str]) -> str:
    if name in seen:
        return ""
    seen.add(name)
    folder, file = name.split("/")
    text = re.sub(r" *//.*", "", (FOLDERS[folder] / file).read_text(encoding="utf-8"))
    return re.sub(r'#include "(.*)"\n', lambda line: joined(line[1], seen), text)


def definitions_in(source: str) -> dict[str, str]:
    definitions: dict[str, str] = {}
    lines: list[str] = []
    for line in filter(str.strip, source.splitlines()):
        lines.append(line)
        text = "\n".join(lines)
        if line[0] == "#" or (text.count("{") == text.count("}") and line[-1] in ";}"):
            head = re.match(r"(?:const )?#?\w+ (\w+\(?)", text)
            if not head or head[1] in definitions:
                raise SystemExit(f"The look's shaders have a definition that is unclear: {text}")
            definitions[head[1]] = text
            lines = []
    return definitions


class Library:
    """Every definition, by name and in order. A function's or a macro call's name ends in "("."""

    def __init__(self, uniforms: dict[str, str], replacements: str | None = None) -> None:
        """`replacements` names a file whose definitions take the place of those of their names."""
        self.uniforms = uniforms | {name: kind for name, (kind, _) in SAMPLERS.items()}
        seen: set[str] = set()
        source = joined("kit/surfaces.glsl", seen) + joined("kit/particles.glsl", seen)
        self.definitions = definitions_in(source)
        if replacements:
            self.definitions |= definitions_in(joined(replacements, seen))

    def key(self, match: re.Match[str]) -> str | None:
        known = (
            key for key in (match[0], match[1]) if key in self.definitions or key in self.uniforms
        )
        return next(known, None)

    def renamed(self, match: re.Match[str]) -> str:
        is_private = self.key(match) and not match[1].startswith("almanac")
        return PREFIX + match[0] if is_private else match[0]

    def reached(self, entries: list[str]) -> set[str]:
        found: set[str] = set()
        waiting = [entry + "(" for entry in entries]
        while waiting:
            if (key := waiting.pop()) not in found and key not in self.uniforms:
                waiting += filter(None, map(self.key, NAME.finditer(self.definitions[key])))
            found.add(key)
        return found

    def source(self, entries: list[str], declare: Callable[[str, str], str]) -> str:
        """`declare` writes a uniform, from its type and its name without the prefix."""
        used = self.reached(entries)
        head = [declare(kind, name) for name, kind in self.uniforms.items() if name in used]
        body = [
            NAME.sub(self.renamed, text) for key, text in self.definitions.items() if key in used
        ]
        return "\n".join(head + body) + "\n"
