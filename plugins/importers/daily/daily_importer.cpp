#include "plugins/importers/daily/daily_reader.h"

#include <QObject>

namespace almanac {

class DailyImporter : public QObject, public host::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_IMPORTER_IID)
    Q_INTERFACES(almanac::host::Importer)

public:
    QString format() const override { return "daily"; }
    QString title() const override { return tr("Daily station records"); }
    QStringList suffixes() const override { return {"csv", "tsv", "txt", "dly", "gz"}; }

    Match matches(const QByteArray& bytes) const override {
        return bytes.trimmed().isEmpty() ? Match::No : Match::Perhaps;
    }
    Result<host::Imported> read(const host::ImportRequest& request) const override {
        return station::importDailyTable(request);
    }
};

} // namespace almanac

#include "daily_importer.moc"
