#include "app/tests/commands/program.h"
#include "authoring/json/project_json.h"
#include "testing/testing.h"

#include <QJsonDocument>
#include <QJsonObject>

/// The projects and packs that tools/keep_release kept. Those of format 1 are older than that
/// script, and have released_files_test.
class ReleasedProjectsTest : public QObject {
    Q_OBJECT

    static void addFolders() {
        QTest::addColumn<QString>("folder");
        const QDir released(ALMANAC_DOCS_DIR "/../core/runtime/tests/released");
        for (int format = 2; format <= almanac::doc::projectFormat; ++format) {
            QTest::addRow("format %d", format)
                << released.filePath(QStringLiteral("format_%1").arg(format));
        }
    }

    static void copyTo(const almanac::app::test::Desk& desk, const QString& folder) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            QFile::copy(file.filePath(), desk.path(file.fileName()));
        }
    }

private slots:
    void theProjectAndThePackAnswerAsTheyDid_data() { addFolders(); }
    void theProjectAndThePackAnswerAsTheyDid() {
        QFETCH(QString, folder);
        const almanac::app::test::Desk desk;
        copyTo(desk, folder);
        const QStringList entries =
            QString(desk.read("answers.txt")).split("$ ", Qt::SkipEmptyParts);
        QVERIFY(entries.size() > 10);
        for (const QString& entry : entries) {
            const QString question = entry.section('\n', 0, 0);
            for (const char* file : {" world.almanac ", " world.almpack "}) {
                const auto answer = desk.run("almanac " + question.section(' ', 0, 0) + file +
                                             question.section(' ', 1));
                QVERIFY2(answer.status == 0, qPrintable(answer.err));
                QCOMPARE(answer.out, entry.section('\n', 1));
            }
        }
    }

    /// A format that moves a key must say here where it went.
    void theProjectIsSavedAgainWithNothingLost_data() { addFolders(); }
    void theProjectIsSavedAgainWithNothingLost() {
        QFETCH(QString, folder);
        const almanac::app::test::Desk desk;
        copyTo(desk, folder);
        const QByteArray kept = desk.read("world.almanac");
        const auto project = almanac::doc::readProject(kept.toStdString());
        QVERIFY(project);
        const auto keysOf = [](const QByteArray& text) {
            QJsonObject keys = QJsonDocument::fromJson(text).object();
            keys.remove("format");
            return keys;
        };
        QVERIFY(!keysOf(kept).isEmpty());
        QCOMPARE(keysOf(QByteArray::fromStdString(almanac::doc::writeProject(*project))),
                 keysOf(kept));
    }
};

ALMANAC_TEST(ReleasedProjectsTest)
#include "released_projects_test.moc"
