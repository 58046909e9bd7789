"""Writes the C# binding's structs, imports and methods."""

from html import escape

from c_api import OWNERS, UNBOUND, Api, Function, Item, Struct, camel, pascal

RAW = {
    "bool": "byte", "int32_t": "int", "alm_status": "int", "alm_region": "int", "uint32_t": "uint",
    "alm_handle": "uint", "int64_t": "long", "alm_time": "long", "uint64_t": "ulong",
    "alm_observer": "uint", "size_t": "UIntPtr", "char": "byte", "alm_vec3": "Vec3",
}
PUBLIC = {"text": "string", "time": "long", "id": "Id", "target": "Id", "triple": "Amount"}
DEFAULTS = {"time": "Alm.Now", "double": "0", "struct": "null"}


def summary(doc: str, indent: str) -> list[str]:
    return [f"{indent}/// <summary>{escape(doc, quote=False)}</summary>"] if doc else []


def enum_name(enum: str) -> str:
    return "Status" if enum == "ALM_ERROR" else pascal(enum) + "Kind"


def raw_type(item: Item) -> str:
    return "Amount" if item.kind == "triple" else RAW.get(item.c_type, item.c_type) + "*" * item.pointer


def public_type(api: Api, item: Item) -> str:
    if item.kind == "slice":
        return public_type(api, api.item_of(item)) + "[]"
    if item.kind == "enum":
        return enum_name(item.of)
    return pascal(item.of) if item.kind == "struct" else PUBLIC.get(item.kind, item.kind)


def is_wrapped(item: Item) -> bool:
    return item.kind == "struct" and item.of != "alm_vec3"


def from_raw(item: Item, raw: str) -> str:
    if is_wrapped(item):
        return f"new {pascal(item.of)}({raw})"
    return {"bool": f"{raw} != 0", "text": f"Interop.Text({raw})",
            "enum": f"({enum_name(item.of or '')}){raw}",
            "slice": f"Interop.Copy({raw}, raw.{item.count_name})"}.get(item.kind, raw)


def to_raw(item: Item, value: str) -> str:
    if is_wrapped(item):
        return f"{value}.ToRaw(call)"
    return {"bool": f"(byte)({value} ? 1 : 0)", "text": f"call.Text({value})",
            "enum": f"(int){value}", "target": f"call.Target(Kind, {value})",
            "id": f"call.Index({value}, Named.{pascal(item.of or '')})",
            "slice": f"({raw_type(item)})call.Pin({value})"}.get(item.kind, value)


def raw_struct(struct: Struct) -> list[str]:
    return [f"    internal unsafe struct {struct.name}", "    {"] + [
        f"        public fixed byte {item.name}[{item.length}];" if item.length > 3 else
        f"        public {raw_type(item)} {item.name};" for item in struct.c_fields] + ["    }", ""]


def public_struct(api: Api, struct: Struct) -> list[str]:
    """What a game passes in is a class, so that it starts from the runtime's defaults."""
    name, raw = pascal(struct.name), struct.name
    form = "sealed unsafe class" if struct.has_defaults else "unsafe struct"
    lines = summary(struct.doc, "    ") + [f"    public {form} {name}", "    {"]
    for item in struct.fields:
        lines += summary(item.doc, " " * 8)
        lines.append(f"        public {public_type(api, item)} {pascal(item.name)};")
    if struct.has_defaults:
        lines += ["", f"        public {name}() : this(Defaults()) {{ }}", "",
                  f"        static {raw} Defaults()", "        {", f"            {raw} raw;",
                  f"            Native.{raw}_defaults(&raw, (UIntPtr)sizeof({raw}));",
                  "            return raw;", "        }"]
    lines += ["", f"        internal {name}({raw} raw)", "        {"]
    lines += [f"            {pascal(item.name)} = {from_raw(item, 'raw.' + item.name)};"
              for item in struct.fields]
    lines += ["        }", "", f"        internal {raw} ToRaw(Call call) => new {raw}", "        {"]
    lines += [f"            size = (uint)sizeof({raw}),"] * struct.sized
    for item in struct.fields:
        lines.append(f"            {item.name} = {to_raw(item, pascal(item.name))},")
        if item.kind == "slice":
            lines.append(f"            {item.count_name} = {pascal(item.name)}?.Length ?? 0,")
    return lines + ["        };", "    }", ""]


def native_import(function: Function) -> str:
    def argument(index: int, item: Item) -> str:
        if item.c_type not in OWNERS:
            return f"{raw_type(item)} @{item.name}"
        if function.name.startswith("alm_destroy"):
            return f"IntPtr {item.name}"
        return f"{'out ' * (index > 0 and not item.const)}{pascal(item.c_type)}Handle {item.name}"

    arguments = ", ".join(argument(*entry) for entry in enumerate(function.c_arguments))
    return (f"        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n"
            f"        public static extern {raw_type(function.result)} {function.name}({arguments});")


def slot(api: Api, item: Item) -> str:
    raw = raw_type(item).rstrip("*")
    sized = item.kind == "struct" and api.structs[item.of].sized
    return f"new {raw} {{ size = (uint)sizeof({raw}) }}" if sized else f"default({raw})"


def pass_arguments(api: Api, function: Function) -> tuple[list[str], list[str]]:
    """The statements that prepare the call, and its arguments."""
    before, passed = [], ["Handle"] * bool(function.owner)
    for item in function.arguments:
        name, local = "@" + camel(item.name), "raw" + pascal(item.name)
        if item.role == "list":
            passed += ["first", "items.Length", "&count"]
        elif item.role == "buffer":
            before.append(f"byte* {local} = stackalloc byte[Alm.TimeTextSize];")
            passed += [local, "(UIntPtr)Alm.TimeTextSize"]
        elif item.role == "out":
            before.append(f"var {local} = {slot(api, item)};")
            passed.append("&" + local)
        elif is_wrapped(item) and api.structs[item.of].has_defaults:
            before.append(f"var {local} = {name}?.ToRaw(call) ?? default({item.of});")
            passed.append(f"{name} == null ? null : &{local}")
        elif is_wrapped(item):
            before.append(f"var {local} = {name}.ToRaw(call);")
            passed.append("&" + local)
        else:
            passed += [to_raw(item, name)] + [f"{name}?.Length ?? 0"] * (item.kind == "slice")
    return before, passed + ["&error"] * function.can_fail


def list_body(api: Api, item: Item, invoke: str) -> list[str]:
    raw = item.of
    return ["int count = 1;", f"{raw}[] items;", "do", "{",
            f"    items = Interop.Scratch<{raw}>(count);", f"    items[0] = {slot(api, item)};",
            f"    fixed ({raw}* first = items) {invoke}", "} while (count > items.Length);",
            f"into = into ?? new List<{pascal(raw)}>(count);", "into.Clear();",
            f"for (int i = 0; i < count; ++i) into.Add({from_raw(item, 'items[i]')});",
            "return into;"]


def method(api: Api, function: Function) -> list[str]:
    name, outputs = pascal(function.name.removeprefix("alm_sampler_")), function.outputs
    lines = summary(function.doc, " " * 8)
    if function.is_property:
        return lines + [f"        public {public_type(api, function.result)} {name[3:]} => "
                        f"Native.{function.name}(Handle);", ""]
    parameters = [
        f"{public_type(api, item)} @{camel(item.name)}" +
        (f" = {DEFAULTS[item.kind]}" if item.optional else "") for item in function.inputs]
    body, passed = pass_arguments(api, function)
    native = f"Native.{function.name}({', '.join(passed)})"
    invoke = f"Interop.Check({native}, &error);"
    body = ["alm_error error;"] * function.can_fail + body
    if not function.can_fail:
        result, body = public_type(api, function.result), body + [f"return {native};"]
    elif outputs and outputs[0].role == "list":
        result = f"List<{pascal(outputs[0].of)}>"
        parameters.append(f"{result} into = null")
        body += list_body(api, outputs[0], invoke)
    elif outputs and outputs[0].of == "alm_climate":
        result = "Climate"
        parameters.append("Climate into = null")
        body += [invoke, "return (into ?? new Climate()).Read(rawClimate, Pack);"]
    else:
        types = [public_type(api, item) for item in outputs] or ["void"]
        values = ", ".join(from_raw(item, "raw" + pascal(item.name)) for item in outputs)
        named = ", ".join(f"{kind} {pascal(item.name)}" for kind, item in zip(types, outputs))
        result = types[0] if len(types) == 1 else f"({named})"
        body += [invoke] + [f"return {values if len(types) == 1 else f'({values})'};"] * bool(outputs)
    if any("call" in line for line in body):
        scope = {"alm_pack": "this, null", "alm_coordinator": "Pack, this",
                 "alm_sampler": "Pack, null", "": "null, null"}
        body = [f"using (var call = Call.Begin({scope[function.owner]}))", "{",
                *("    " + line for line in body), "}"]
    static = "" if function.owner else "static "
    return lines + [f"        public {static}{result} {name}({', '.join(parameters)})", "        {",
                    *(" " * 12 + line for line in body), "        }", ""]


def write(api: Api) -> str:
    lines = ["// Generated from almanac.h.", "using System;", "using System.Collections.Generic;",
             "using System.Runtime.InteropServices;", "", "#pragma warning disable 649", "",
             "namespace Almanac", "{"]
    for enum in api.enums:
        members = ", ".join(pascal(member) for member in api.members(enum))
        lines += [f"    public enum {enum_name(enum)} {{ {members} }}", ""]
    for struct in api.structs.values():
        lines += raw_struct(struct) if struct.name != "alm_vec3" else []
    for struct in api.value_structs:
        lines += public_struct(api, struct) if struct.name != "alm_climate" else []
    lines += ["    internal static unsafe partial class Native", "    {"]
    lines += [native_import(each) for each in api.all_functions if each.name not in UNBOUND]
    lines += ["    }", ""]
    for owner in ("", *OWNERS):
        form = f"sealed unsafe partial class {pascal(owner)}" if owner else "static unsafe partial class Alm"
        lines += [f"    public {form}", "    {"]
        lines += [f"        public const {'int' if text.isdigit() else 'double'} {pascal(name)} = {text};"
                  for name, text in api.numbers.items() if not owner]
        for function in api.functions:
            lines += method(api, function) if function.owner == owner else []
        lines += ["    }", ""]
    return "\n".join(lines + ["}", ""])
