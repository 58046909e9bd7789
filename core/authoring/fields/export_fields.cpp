#include "authoring/fields/bind.h"

namespace almanac::doc {

template <> std::span<const Field<ExportSettings>> fieldsOf() {
    static const std::array fields{
        bind::plain<&ExportSettings::onChange>(
            {"on_change", "Export on change",
             "The editor exports after each edit, for a running game to pick up."}),
    };
    return fields;
}

template <> std::span<const Field<ExportOutput>> fieldsOf() {
    static const std::array fields{
        bind::required<&ExportOutput::format>({"format", "Format", "The exporter's name."}),
        bind::required<&ExportOutput::path>({"path",
                                             "File",
                                             "Where it goes, relative to the project's folder.",
                                             "",
                                             {},
                                             Role::File}),
        bind::plain<&ExportOutput::options>(
            {"options", "Options", "The format's own, each as KEY=VALUE."}),
    };
    return fields;
}

} // namespace almanac::doc
