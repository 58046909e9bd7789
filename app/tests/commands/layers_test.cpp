#include "testing/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace almanac::app::test {

/// As docs/architecture.md draws them.
class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay_data() {
        QTest::addColumn<QString>("barred");
        QTest::newRow("core/runtime")
            << "Q|fstream|filesystem|authoring/|plugins/|render/|editor_ui/|app/";
        QTest::newRow("core/authoring") << "Q|fstream|filesystem|plugins/|render/|editor_ui/|app/";
        QTest::newRow("render") << "authoring/(?!boats/)|plugins/|editor_ui/|app/";
        QTest::newRow("plugins") << "render/|editor_ui/|app/";
        QTest::newRow("editor_ui") << "plugins/(importers|exporters)/|app/";
    }

    void includesRunOneWay() {
        QFETCH(QString, barred);
        const QRegularExpression include("#include [<\"](" + barred + ").*");
        static const QRegularExpression noPart("/(tests|benchmarks|examples)/");
        const QString folder = QStringLiteral(ALMANAC_DOCS_DIR "/../") + QTest::currentDataTag();
        int read = 0;
        QStringList found;
        for (QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            const QString name = file.fileName().mid(folder.size());
            if (!name.contains(noPart) && file.open(QIODevice::ReadOnly)) {
                ++read;
                const auto match = include.match(file.readAll());
                found << (match.hasMatch() ? QStringList(name + ": " + match.captured())
                                           : QStringList());
            }
        }
        QVERIFY(read > 0);
        QCOMPARE(found.join('\n'), "");
    }
};

ALMANAC_TEST(LayersTest)

} // namespace almanac::app::test

#include "layers_test.moc"
