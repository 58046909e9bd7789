#include <almanac/almanac.hpp>
#include <almanac/exporter.h>

#include <QObject>

using namespace almanac::plugin;

/// Writes the coming spells of weather, one a line.
class ForecastExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_EXPORTER_IID)
    Q_INTERFACES(almanac::plugin::Exporter)

    static Outcome refuse(const alm_error& error) {
        return {{}, {}, {{"span", error.cause, error.remedy}}};
    }

    static Outcome write(const Request& request) {
        const alm::Pack pack = *alm::Pack::load(request.pack.data(), request.pack.size());
        alm::Coordinator world = *alm::Coordinator::create(pack);
        const auto span = pack.parseDuration(request.options["span"].toUtf8());
        if (!span) {
            return refuse(span.error());
        }
        const auto spells = world.forecast(*world.observer(), ALM_NOW, world.time() + *span);
        if (!spells) {
            return refuse(spells.error());
        }
        std::string text;
        for (const alm_spell& spell : *spells) {
            text += *world.formatTime(spell.start) + ' ' + pack.weatherInfo(spell.weather)->name;
            text += '\n';
        }
        return {QByteArray::fromStdString(text)};
    }

public:
    QList<Format> formats() const override {
        return {{"forecast", "Forecast", "txt", {{"span", "Span", "How far ahead.", "7d"}}, write}};
    }
};

#include "forecast_exporter.moc"
