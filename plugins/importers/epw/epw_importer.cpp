#include "plugins/importers/epw/epw_reader.h"

#include <QObject>

namespace almanac {

class EpwImporter : public QObject, public plugin::Plugin, public plugin::records::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_PLUGIN_IID)
    Q_INTERFACES(almanac::plugin::Plugin almanac::plugin::records::Importer)

public:
    QList<plugin::records::Reader> recordReaders() const override {
        using plugin::records::Match;
        const auto matches = [](const QByteArray& bytes) {
            return station::looksLikeEpw(bytes) ? Match::Sure : Match::No;
        };
        return {{"epw", tr("EnergyPlus weather"), {"epw"}, matches, station::importEpw}};
    }
};

} // namespace almanac

#include "epw_importer.moc"
