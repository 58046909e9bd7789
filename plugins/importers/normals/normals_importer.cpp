#include "plugins/importers/normals/normals_reader.h"

#include <QObject>

namespace almanac {

class NormalsImporter : public QObject, public host::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_IMPORTER_IID)
    Q_INTERFACES(almanac::host::Importer)

public:
    QString format() const override { return "normals"; }
    QString title() const override { return tr("Monthly normals"); }
    QStringList suffixes() const override { return {"txt", "csv", "tsv"}; }

    Match matches(const QByteArray& bytes) const override {
        return station::looksLikeNormals(bytes) ? Match::Likely : Match::No;
    }
    Result<host::Imported> read(const host::ImportRequest& request) const override {
        return station::importNormals(request);
    }
};

} // namespace almanac

#include "normals_importer.moc"
