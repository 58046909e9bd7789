#include "plugins/importers/normals/normals_reader.h"

#include <QObject>

namespace almanac {

class NormalsImporter : public QObject, public plugin::Plugin, public plugin::records::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_PLUGIN_IID)
    Q_INTERFACES(almanac::plugin::Plugin almanac::plugin::records::Importer)

public:
    QList<plugin::records::Reader> recordReaders() const override {
        using plugin::records::Match;
        const auto matches = [](const QByteArray& bytes) {
            return station::looksLikeNormals(bytes) ? Match::Likely : Match::No;
        };
        return {{"normals",
                 tr("Monthly normals"),
                 {"txt", "csv", "tsv"},
                 matches,
                 station::importNormals}};
    }
};

} // namespace almanac

#include "normals_importer.moc"
