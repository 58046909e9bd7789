"""Reads the Unreal plugin as far as that can be done without Unreal: check_plugin.py FOLDER

It holds the headers to some rules of Unreal's header tool, compiles the sources against
declarations.txt, and runs the build rules. It writes into the current folder.
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLASS = re.compile(
    r"^(?:class|struct) (?:\w+_API )?(\w+)(?: : public (\w+).*)?\n\{\n((?s:.*?))^\};", re.M)
# A reflected member's specifiers, and its declaration.
MEMBER = re.compile(r"\b(UPROPERTY|UFUNCTION)\(((?:[^()]|\([^()]*\))*)\)\s*([^;]*);")
COMPILER = ["clang++-19", "-std=c++20", "-fno-exceptions", "-fno-rtti", "-Werror", "-Wall",
            "-Wshadow-all", "-Wundef", "-Wconversion", "-Wno-sign-conversion"]


def header_faults(header: Path, definitions: str) -> Iterator[str]:
    text = header.read_text(encoding="utf-8")
    includes = re.findall(r'#include "(.*)"', text)
    if "GENERATED_BODY" in text and includes[-1] != f"{header.stem}.generated.h":
        yield "its generated header must be the last include"
    for owner, _, body in CLASS.findall(text):
        members = MEMBER.findall(body)
        names = [re.findall(r"(\w+)\s*(?:[=(]|$)", declared)[0] for _, _, declared in members]
        properties = {name for name, member in zip(names, members) if member[0] == "UPROPERTY"}
        for name, (macro, specifiers, declared) in zip(names, members):
            is_shown = re.search(r"Blueprint|Edit|Visible", specifiers)
            if is_shown and "Category" not in specifiers:
                yield f"{name} needs a category"
            if is_shown and re.search(r"\b(uint(16|32|64)|size_t|std::)", declared):
                yield f"{name} has a type that Blueprints lack"
            if macro == "UPROPERTY" and "*" in declared:
                yield f"{name} must be a TObjectPtr"
            if macro == "UFUNCTION" and properties & set(re.findall(r"(\w+)[,)]", declared)):
                yield f"a parameter of {name} is named as a property"
            is_remote = re.search(r"\b(Client|Server)\b", specifiers)
            defined = f"{owner}::{name}{'_Implementation' if is_remote else ''}("
            if macro == "UFUNCTION" and defined not in definitions:
                yield f"{defined}) is not defined"


def hidden_roots(plugin: Path) -> Iterator[str]:
    for source in plugin.glob("Source/Almanac/Private/*.cpp"):
        for root in re.findall(r"\bRootComponent = (\w+)", source.read_text(encoding="utf-8")):
            header = (source.parent.parent / f"Public/{source.stem}.h").read_text(encoding="utf-8")
            if not any("Visible" in specifiers and declared.endswith(f" {root}")
                       for _, specifiers, declared in MEMBER.findall(header)):
                yield f"{source.name}: a root that no visible property holds cannot be edited."


def with_generated_body(found: re.Match[str]) -> str:
    remote = re.findall(r"UFUNCTION\((?:Client|Server).*\s*void (\w+)(\(.*\));", found[3])
    added = "".join(f"void {name}_Implementation{parameters}; " for name, parameters in remote)
    added = f"public: using Super = {found[2]}; {added}private:" if found[2] else ""
    return found[0].replace("GENERATED_BODY()", added)


def prepare(plugin: Path) -> None:
    for folder in "engine", "Source":
        shutil.rmtree(folder, ignore_errors=True)
    parts = re.split(r"^==== (.*)\n", (HERE / "declarations.txt").read_text(), flags=re.M)
    for name, text in zip(parts[1::2], parts[2::2]):
        Path("engine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("engine", name).write_text(f'#pragma once\n#include "CoreMinimal.h"\n{text}')
    shutil.copytree(plugin / "Source", "Source")
    for header in Path("Source").glob("Almanac*/*/*.h"):
        header.write_text(CLASS.sub(with_generated_body, header.read_text(encoding="utf-8")))
        Path("engine", f"{header.stem}.generated.h").touch()


def compile_module(module: str, sources: list[Path], is_editor: bool) -> None:
    paths = ["-isystem", "engine", "-ISource/Almanac/Public", f"-ISource/{module}/Private",
             "-isystem", "Source/ThirdParty/AlmanacRuntime/include"]
    editor = [f"-DWITH_EDITOR={is_editor:d}", f"-DWITH_EDITORONLY_DATA={is_editor:d}"]
    subprocess.run([*COMPILER, *paths, *editor, "-fsyntax-only", *sources], check=True)


def check_build_rules(plugin: Path, modules: list[str]) -> None:
    rules = [plugin / f"Source/{module}/{module}.Build.cs" for module in modules]
    subprocess.run(["mcs", "-warnaserror", "-out:rules.exe", HERE / "BuildToolDeclarations.cs",
                    *rules], check=True)
    subprocess.run(["mono", "rules.exe", plugin], check=True)


def main(plugin: Path) -> None:
    described = json.loads((plugin / "Almanac.uplugin").read_text())
    modules = [each["Name"] for each in described["Modules"]]
    definitions = "".join(file.read_text(encoding="utf-8") for file in plugin.rglob("*.cpp"))
    faults = [f"{header.name}: {fault}." for header in sorted(plugin.glob("Source/Almanac*/*/*.h"))
              for fault in header_faults(header, definitions)]
    faults += hidden_roots(plugin)
    if faults:
        raise SystemExit("\n".join(faults))
    check_build_rules(plugin, modules)
    prepare(plugin)
    # Each file alone for the editor, and then all as one unit for a game, as Unreal may do either.
    for module in modules:
        compile_module(module, sorted(Path("Source", module).glob("Private/*.cpp")), True)
    sources = sorted(Path("Source/Almanac").rglob("*.cpp"))
    Path("game.cpp").write_text("".join(f'#include "{source}"\n' for source in sources))
    compile_module("Almanac", [Path("game.cpp")], False)


if len(sys.argv) != 2:
    raise SystemExit(__doc__)
main(Path(sys.argv[1]).resolve())
