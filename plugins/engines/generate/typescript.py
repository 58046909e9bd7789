"""Writes the npm package's types, the structs' layouts in WebAssembly, and the methods."""

from c_api import Api, Function, Item, Struct, camel, pascal

TYPES = {"bool": "boolean", "text": "string", "ulong": "bigint", "id": "Id", "target": "Id",
         "triple": "Amount"}
BYTES = {"bool": 1, "long": 8, "time": 8, "ulong": 8, "double": 8}
NULLABLE = ("sunrise", "sunset", "rise", "set", "_dawn", "_dusk")


def comment(doc: str, indent: str = "") -> list[str]:
    return [f"{indent}/** {doc} */"] if doc else []


def public_type(api: Api, item: Item) -> str:
    if item.kind == "slice":
        return public_type(api, api.item_of(item)) + "[]"
    if item.kind in ("struct", "enum"):
        return pascal(item.of) + "Kind" * (item.kind == "enum")
    if item.kind in ("time", "long") and (item.name.endswith(NULLABLE) or "NO_TIME" in item.doc):
        return "number | null"
    return TYPES.get(item.kind, "number")


def codec(api: Api, item: Item) -> str:
    if item.kind == "id":
        return f"m.id('{item.of}')"
    if item.role == "buffer":
        return f"m.textBuffer({api.numbers['ALM_TIME_TEXT_SIZE']})"
    if item.kind in ("struct", "enum"):
        return "m.vec3" if item.of == "alm_vec3" else camel(item.of) + "Kind" * (item.kind == "enum") + "Codec"
    return "m." + item.kind


def measure(api: Api, item: Item) -> tuple[int, int]:
    """Size and alignment."""
    if item.pointer:
        return 4, 4
    if item.kind == "struct":
        return layout(api, api.structs[item.of])[1:]
    return (24, 8) if item.kind == "triple" else (BYTES.get(item.kind, 4),) * 2


def layout(api: Api, struct: Struct) -> tuple[dict[str, int], int, int]:
    offsets, end, widest = {}, 0, 1
    for item in struct.c_fields:
        size, alignment = measure(api, item)
        offsets[item.name] = end + -end % alignment
        end, widest = offsets[item.name] + size, max(widest, alignment)
    return offsets, end + -end % widest, widest


def struct_lines(api: Api, struct: Struct) -> list[str]:
    offsets, size, _ = layout(api, struct)
    name = pascal(struct.name)
    lines = comment(struct.doc * (name != "Climate")) + [f"export interface {name} {{"]
    codecs = []
    for item in struct.fields:
        shown, how = public_type(api, item), codec(api, item)
        if item.kind == "slice":
            distance = offsets[item.count_name] - offsets[item.name]
            how = f"m.slice({codec(api, api.item_of(item))}, {distance})"
        if struct.name == "alm_climate" and item.kind == "slice":
            shown, how = "Record<string, number>", f"m.byName('{item.name[:-1]}', {how})"
        elif item.kind == "target":
            how = f"m.target({offsets['kind'] - offsets[item.name]})"
        lines += comment(item.doc, "  ") + [f"  {camel(item.name)}: {shown};"]
        codecs.append(f"  {camel(item.name)}: [{offsets[item.name]}, {how}],")
    start = f"'{struct.name}_defaults'" if struct.has_defaults else str(struct.sized).lower()
    return lines + ["}", "/** @internal */",
                    f"export const {camel(struct.name)}Codec = m.struct<{name}>({size}, {start}, {{",
                    *codecs, "});", ""]


def method(api: Api, function: Function) -> list[str]:
    body, passed, results = [], ["this.pointer"] * bool(function.owner), []
    for item in function.arguments:
        name, how = camel(item.name), codec(api, item)
        if item.role == "list":
            passed.append("...list")
        elif item.role != "in":
            body.append(f"const {name} = call.slot({how});")
            passed += [name] + [f"{how}.size"] * (item.role == "buffer")
            results.append((name, f"{how}.read({name}, call)"))
        elif item.kind == "slice":
            passed += [f"call.putAll({codec(api, api.item_of(item))}, {name})", f"{name}.length"]
        elif item.kind == "struct":
            passed.append(f"{name} ? " * item.optional + f"call.put({how}, {name})" + " : 0" * item.optional)
        else:
            passed.append(f"{how}.encode({name}, call)")
    invoke = f"call.check('{function.name}', {', '.join(passed)})"
    types = [public_type(api, item) for item in function.outputs]
    if not function.can_fail:
        result = public_type(api, function.result)
        body.append(f"return {codec(api, function.result)}.decode("
                    f"m.native.{function.name}({', '.join(passed)}));")
    elif "...list" in passed:
        result = types[0] + "[]"
        body.append(f"return call.list({codec(api, function.outputs[0])}, (...list) => {invoke});")
    elif len(results) > 1:
        result = "{ " + "; ".join(f"{name}: {kind}" for (name, _), kind in zip(results, types)) + " }"
        body += [invoke + ";", "return { " + ", ".join(": ".join(each) for each in results) + " };"]
    else:
        result = types[0] if types else "void"
        body += [invoke + ";"] + [f"return {read};" for _, read in results]
    head = camel(function.name)
    if function.is_property:
        head = "get " + camel(function.name.replace("_get", ""))
    return comment(function.doc, "  ") + [
        f"  {'' if function.owner else 'export function '}{head}({parameters(api, function)}): {result} {{",
        f"    return m.Call.run({'this' if function.owner else 'undefined'}, (call) => {{",
        *("      " + line for line in body), "    });", "  }", ""]


def parameters(api: Api, function: Function) -> str:
    def parameter(item: Item) -> str:
        name, shown = camel(item.name), public_type(api, item)
        if item.kind == "struct" and api.structs[item.of].sized:
            shown = f"Partial<{shown}>"
        if item.optional and item.kind == "double":
            return f"{name} = 0"
        return f"{name}{'?' * item.optional}: {'readonly ' * (item.kind == 'slice')}{shown}"

    return ", ".join(map(parameter, function.inputs))


def write(api: Api) -> str:
    lines = ["// Generated from almanac.h.", "import * as m from './marshal.js';",
             "import type { Amount, Id, Vec3 } from './marshal.js';", ""]
    lines += [f"export const {name[4:]} = {text};" for name, text in api.numbers.items()] + [""]
    for enum in api.enums:
        members = [f"'{camel(member)}'" for member in api.members(enum)]
        if enum != "ALM_ERROR":
            lines += [f"export type {pascal(enum)}Kind = {' | '.join(members)};",
                      f"const {camel(enum)}KindCodec = m.choice([{', '.join(members)}]);", ""]
    for struct in api.value_structs:
        lines += struct_lines(api, struct)
    offsets, size, _ = layout(api, api.structs["alm_batch"])
    lines += ["/** @internal */", f"export const batchLayout = {offsets | {'byte_count': size}};", ""]
    for owner in ("", "alm_pack", "alm_coordinator"):
        lines += [f"export abstract class {pascal(owner)}Methods extends m.Owned {{"] * bool(owner)
        for function in api.functions:
            lines += method(api, function) if function.owner == owner else []
        lines += ["}", ""] * bool(owner)
    return "\n".join(lines)
