#include "plugins/importers/daily/daily_reader.h"

#include <QObject>

namespace almanac {

class DailyImporter : public QObject, public plugin::Plugin, public plugin::records::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_PLUGIN_IID)
    Q_INTERFACES(almanac::plugin::Plugin almanac::plugin::records::Importer)

public:
    QList<plugin::records::Reader> recordReaders() const override {
        using plugin::records::Match;
        const auto matches = [](const QByteArray& bytes) {
            return bytes.trimmed().isEmpty() ? Match::No : Match::Perhaps;
        };
        return {{"daily",
                 tr("Daily station records"),
                 {"csv", "tsv", "txt", "dly", "gz"},
                 matches,
                 station::importDailyTable}};
    }
};

} // namespace almanac

#include "daily_importer.moc"
