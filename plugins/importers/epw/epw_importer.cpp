#include "plugins/importers/epw/epw_reader.h"

#include <QObject>

namespace almanac {

class EpwImporter : public QObject, public host::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_IMPORTER_IID)
    Q_INTERFACES(almanac::host::Importer)

public:
    QString format() const override { return "epw"; }
    QString title() const override { return tr("EnergyPlus weather"); }
    QStringList suffixes() const override { return {"epw"}; }

    Match matches(const QByteArray& bytes) const override {
        return station::looksLikeEpw(bytes) ? Match::Sure : Match::No;
    }
    Result<host::Imported> read(const host::ImportRequest& request) const override {
        return station::importEpw(request);
    }
};

} // namespace almanac

#include "epw_importer.moc"
