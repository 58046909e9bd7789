"""Writes an engine's dialect of the look: python3 plugins/engines/look/generate godot|npm FOLDER

FOLDER is the package: the one that holds `addons`, or the one that holds `package.json`.
"""

import base64
import json
import sys
from pathlib import Path

from languages import GdScript, TypeScript, snake_case
from script import Language, Script
from shaders import LOOK, PREFIX, SAMPLERS, Library

NOTE = "Generated from Almanac's plugins/engines/look. MIT licence."
# The functions that each shader of a kit is built around.
PROGRAMS = {
    "shadowPass": ["almanacShadowPass"],
    "cloudPass": ["almanacCloudPass"],
    "domePass": ["almanacDomePass"],
    "hazePass": ["almanacHazePass"],
    "shelter": ["almanacShelterColor"],
    "sky": ["almanacSky", "almanacReflection"],
    "falling": ["almanacMote", "almanacMoteOpacity"],
    "bolt": ["almanacBolt", "almanacBoltLight", "almanacBoltShown"],
    "surfaces": [
        "almanacWeather",
        "almanacKeyLight",
        "almanacAmbient",
        "almanacMirrored",
        "almanacSeen",
        "almanacFog",
        "almanacNightTint",
        "almanacExposure",
    ],
}


def light_in(language: Language, more: str = "") -> Script:
    files = [LOOK / f"light/{name}.h" for name in ("light", "lighting", "climate", "uniforms")]
    return Script("".join(file.read_text(encoding="utf-8") for file in files) + more, language)


STRUCTS = light_in(TypeScript()).structs
LIBRARY = Library(STRUCTS["Light"] | STRUCTS["Uniforms"])
USED = LIBRARY.reached([entry for entries in PROGRAMS.values() for entry in entries])
# For each uniform that a shader reads, the member of a Frame that holds it.
HOLDERS = {
    name: holder
    for holder, struct in STRUCTS["Frame"].items()
    for name in STRUCTS[struct]
    if name in USED
}
DATA = {
    file.stem: base64.b64encode(file.read_bytes()).decode()
    for file in sorted(LOOK.glob("data/*.bin"))
}


def godot_light() -> str:
    kinds = {PREFIX + name: kind for name, kind in LIBRARY.uniforms.items() if name in USED}
    # Godot's tone curve is a table, which a script fills.
    tone = LIBRARY.definitions["filmic("] + LIBRARY.definitions["toDisplay("]
    lines = [
        "@tool",
        'const Maths := preload("../maths.gd")',
        'const Tables := preload("../tables.gd")',
        f"const UNIFORMS: Dictionary[StringName, String] = {json.dumps(kinds, indent=1)}",
        "static func baked_air(index: float) -> Vector3:",
        "\treturn Tables.air(int(index))",
        *light_in(GdScript(), tone).lines,
        "static func values_from(observer: AlmanacObserver) -> Values:",
        "\tvar values := Values.new()",
    ]
    for member, kind in STRUCTS["Values"].items():
        name, read = snake_case(member), "color_of" if kind == "vec3" else "number_of"
        lines.append(f'\tvalues.{name} = Maths.{read}(observer, &"{name}", values.{name})')
    lines += ["\treturn values", "static func publish(frame: Frame) -> void:"]
    for name, holder in HOLDERS.items():
        value = f"frame.{holder}.{snake_case(name)}"
        lines.append(f'\tRenderingServer.global_shader_parameter_set(&"{PREFIX}{name}", {value})')
    return "\n".join(lines) + "\n"


def for_godot() -> dict[str, str]:
    def declare(kind: str, name: str) -> str:
        hints = f" : {SAMPLERS[name][1]}" if name in SAMPLERS else ""
        return f"global uniform {kind} {PREFIX}{name}{hints};"

    files = {
        f"{snake_case(name)}.gdshaderinc": f"// {NOTE}\n" + LIBRARY.source(entries, declare)
        for name, entries in PROGRAMS.items()
    }
    data = "".join(f'const {name.upper()} := "{text}"\n' for name, text in DATA.items())
    files |= {"light.gd": f"# {NOTE}\n{godot_light()}", "data.gd": f"# {NOTE}\n{data}"}
    return {"addons/almanac/look/generated/" + name: text for name, text in files.items()}


def npm_light() -> str:
    lines = [
        "import * as m from '../maths.js';",
        "import { bakedAir } from '../tables.js';",
        *light_in(TypeScript()).lines,
        "export function uniformsOf(frame: Frame): Record<string, number | m.Vector> {",
        "  return {",
        *(f"    {PREFIX}{name}: frame.{holder}.{name}," for name, holder in HOLDERS.items()),
        "  };\n}",
        "export function valuesFrom(named: Record<string, number>): Values {",
        "  const values = new Values();",
    ]
    for name, kind in STRUCTS["Values"].items():
        read = "colorIn" if kind == "vec3" else "numberIn"
        lines.append(f"  values.{name} = m.{read}(named, '{snake_case(name)}', values.{name});")
    return "\n".join(lines) + "\n  return values;\n}\n"


def for_npm() -> dict[str, str]:
    tables = {"airGrid": "vec4", "cloudTable": "sampler2D", "hazeTable": "sampler2D"}
    library = Library(LIBRARY.uniforms | tables, "host/around.glsl")

    def program(entries: list[str]) -> str:
        return library.source(entries, lambda kind, name: f"uniform {kind} {PREFIX}{name};")

    def constants(texts: dict[str, str]) -> str:
        return "".join(f"export const {name}: string = `{text}`;\n" for name, text in texts.items())

    programs = {name: program(entries) for name, entries in PROGRAMS.items()}
    # three.js puts this in every shader, beside the others, so its names differ.
    programs["tone"] = program(["toDisplay"]).replace(PREFIX, "almTone_")
    files = {"shaders.ts": constants(programs), "light.ts": npm_light(), "data.ts": constants(DATA)}
    return {"src/three/generated/" + name: f"// {NOTE}\n{text}" for name, text in files.items()}


WRITERS = {"godot": for_godot, "npm": for_npm}
if len(sys.argv) != 3 or sys.argv[1] not in WRITERS:
    raise SystemExit(__doc__)
for relative, content in WRITERS[sys.argv[1]]().items():
    path = Path(sys.argv[2], relative)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
