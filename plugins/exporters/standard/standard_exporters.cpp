#include "plugins/exporters/standard/earlier_outputs.h"
#include "plugins/exporters/standard/writers.h"

#include <QObject>

namespace almanac::exporters {

class StandardExporters : public QObject, public plugin::Plugin, public plugin::OutputRecognizer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_PLUGIN_IID)
    Q_INTERFACES(almanac::plugin::Plugin almanac::plugin::OutputRecognizer)

    static plugin::Format baked(const char* name, const char* title, const char* suffix,
                                plugin::Outcome (*write)(const Bake&, const QString&)) {
        return {name, title, suffix, bakeOptions(), [write](const plugin::Request& request) {
                    const auto result = bake(request);
                    const auto* refusal = std::get_if<plugin::Remark>(&result);
                    return refusal ? plugin::Outcome{.refusals = {*refusal}}
                                   : write(std::get<Bake>(result), request.stem);
                }};
    }

public:
    QList<plugin::Format> exporters() const override {
        const plugin::Option header{"header",
                                    "Header of ids",
                                    "Also writes the project's names as C macros, in NAME_ids.h.",
                                    "yes",
                                    {"yes", "no"}};
        return {{"pack", "Almanac pack", "almpack", {header}, writePack},
                baked("csv", "Baked CSV", "csv", writeCsv),
                baked("json", "Baked JSON", "json", writeJson),
                baked("unreal-curves", "Unreal CurveTable", "csv", writeCurveTable),
                baked("unreal-table", "Unreal DataTable", "csv", writeDataTable)};
    }

    bool couldHaveWritten(const plugin::Earlier& file) const override {
        return isEarlierOutput(file);
    }
};

} // namespace almanac::exporters

#include "standard_exporters.moc"
