"""Writes the LuaJIT binding's declarations and methods, annotated for the Lua language server."""

import re

from c_api import Api, Function, Item, Struct, camel, pascal

TYPES = {"bool": "boolean", "text": "string", "double": "number", "ulong": "integer|ffi.cdata*",
         "id": "integer|string", "target": "integer|string", "triple": "number|number[]"}


def public_type(api: Api, item: Item) -> str:
    if item.kind == "slice":
        return public_type(api, api.item_of(item)) + "[]"
    if item.kind == "enum":
        return "|".join(f'"{camel(member)}"' for member in api.members(item.of))
    return "almanac." + pascal(item.of) if item.kind == "struct" else TYPES.get(item.kind, "integer")


def codec(api: Api, item: Item) -> str:
    if item.kind == "id":
        return f'm.id("{item.of}")'
    if item.kind == "enum":
        return "m.choice({ " + public_type(api, item).replace("|", ", ") + " })"
    if item.kind == "slice":
        return f'm.slice({codec(api, api.item_of(item))}, "{item.count_name}")'
    return f"codecs.{item.of}" if item.kind == "struct" else "m." + item.kind


def struct_lines(api: Api, struct: Struct) -> list[str]:
    lines, codecs = [f"---@class almanac.{pascal(struct.name)}"], []
    for item in struct.fields:
        shown, how = public_type(api, item), codec(api, item)
        if struct.name == "alm_climate" and item.kind == "slice":
            shown, how = "table<string, number>", f'm.byName("{item.name[:-1]}")'
        optional = "?" * (struct.has_defaults or item.kind == "time")
        lines.append(f"---@field {camel(item.name)}{optional} {shown} {item.doc}".rstrip())
        codecs.append(f'  {{ "{camel(item.name)}", "{item.name}", {how} }},')
    start = f"C.{struct.name}_defaults" if struct.has_defaults else str(struct.sized).lower()
    return lines + [f'codecs.{struct.name} = m.struct("{struct.name}", {start}, {{', *codecs, "})", ""]


def method(api: Api, function: Function) -> list[str]:
    host = "self" if function.owner else "nil"
    body, passed, results = [], ["self.handle"] * bool(function.owner), []
    for item in function.arguments:
        name, how = camel(item.name), codec(api, item)
        if item.role == "list":
            passed.append("items, capacity, count")
        elif item.role == "buffer":
            body.append(f'local {name} = ffi.new("char[?]", almanac.TIME_TEXT_SIZE)')
            passed += [name, "almanac.TIME_TEXT_SIZE"]
            results.append(f"ffi.string({name})")
        elif item.role == "out":
            body.append(f"local {name} = m.slots({how}, 1)")
            passed.append(name)
            results.append(f"{how}.read({name}[0], {host})")
        elif item.kind == "slice":
            passed += [f"m.array({codec(api, api.item_of(item))}, {name})", f"#{name}"]
        elif item.optional and item.kind == "struct":
            passed.append(f"{name} and {how}.write({name}, {host})")
        else:
            passed.append(f"{how}.write({name}{' or 0' * (item.optional and item.kind == 'double')}, {host})")
    native = f"C.{function.name}({', '.join(passed + ['m.failure'] * function.can_fail)})"
    returned = [public_type(api, item) + "[]" * (item.role == "list") for item in function.outputs]
    if not function.can_fail:
        returned = [public_type(api, function.result)]
        body.append(f"return {codec(api, function.result)}.read({native})")
    elif any(item.role == "list" for item in function.outputs):
        body += [f"return m.list({codec(api, function.outputs[0])}, self, function(items, capacity, count)",
                 f"  return {native}", "end)"]
    else:
        body += [f"m.check({native})"] + ["return " + ", ".join(results)] * bool(results)
    owner = pascal(function.owner) + ":" if function.owner else "almanac."
    return [f"--- {function.doc}"] * bool(function.doc) + [
        *(f"---@param {camel(item.name)}{'?' * item.optional} {public_type(api, item)}"
          for item in function.inputs),
        *(f"---@return {kind}" for kind in returned),
        f"function {owner}{camel(function.name)}({', '.join(camel(item.name) for item in function.inputs)})",
        *("  " + line for line in body), "end", ""]


def write_declarations(api: Api) -> str:
    declarations = re.sub(r"\s*\n\s*\n", "\n", api.declarations)
    return f'-- Generated from almanac.h.\nrequire("ffi").cdef([[{declarations}]])\n'


def write(api: Api) -> str:
    lines = ["-- Generated from almanac.h.", 'local ffi = require("ffi")',
             'local m = require((...):gsub("api$", "marshal") .. "")', "local C = m.C",
             "local almanac, codecs = {}, { alm_vec3 = m.vec3 }", "",
             "---@class almanac.Pack", "local Pack = {}", "---@class almanac.Coordinator",
             "---@field pack almanac.Pack", "local Coordinator = {}", ""]
    lines += [f"almanac.{name[4:]} = {text}" for name, text in api.numbers.items()] + [""]
    for struct in api.value_structs:
        lines += struct_lines(api, struct)
    for function in api.functions:
        lines += method(api, function) if function.owner != "alm_sampler" else []
    return "\n".join(lines + [
        "return { almanac = almanac, Pack = Pack, Coordinator = Coordinator, codecs = codecs }", ""])
