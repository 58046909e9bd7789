#include "authoring/compile/compile.h"
#include "plugins/host/exporter.h"

#include <QObject>

namespace almanac {

class PackExporter : public QObject, public host::Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_EXPORTER_IID)
    Q_INTERFACES(almanac::host::Exporter)

public:
    QString format() const override { return "pack"; }
    QString title() const override { return tr("Almanac pack"); }
    QString suffix() const override { return "almpack"; }

    Result<QByteArray> bytes(const doc::Document& document) const override {
        const auto pack = doc::compilePack(document);
        if (!pack) {
            return pack.problems();
        }
        return QByteArrayView(*pack).toByteArray();
    }
};

} // namespace almanac

#include "pack_exporter.moc"
