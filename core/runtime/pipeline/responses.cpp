#include "runtime/pipeline/responses.h"

namespace almanac {

Responses::Responses(const Pack& pack) : m_pack(&pack) {
    for (const Response& response : pack.model().responses) {
        m_lines.push_back({&response});
    }
}

void Responses::paint(Canvas canvas) {
    for (Line& line : m_lines) {
        const auto& [input, output, keys] = *line.response;
        if (canvas.values[input] != line.input) {
            line.input = canvas.values[input];
            line.output = canvas.channels[output].held(
                line.reader.read(keys, line.input, {canvas.channels[input].period}));
        }
        canvas.values[output] = line.output;
        if (canvas.traces(output)) {
            explain(line, *canvas.trace);
        }
    }
}

void Responses::explain(const Line& line, Trace& trace) const {
    trace.steps = {{Explanation::Source::Response,
                    m_pack->values().channelName(line.response->input), 0, 1, line.output}};
}

} // namespace almanac
