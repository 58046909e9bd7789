#include "editor_ui/inspector/inspector_panel.h"
#include "editor_ui/tests/share/sharing.h"
#include "editor_ui/widgets/number_field.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QDir>

namespace almanac::editor {

using namespace testing;

/// The designer's two turns of a round. plugins/review/page/test/round.test.ts runs each, and is
/// the reviewer between them.
class ReviewRoundTest : public QObject {
    Q_OBJECT

    QDir m_folder{qEnvironmentVariable("ALMANAC_ROUND")};
    QString m_project = m_folder.filePath("valley.almanac");

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("ALMANAC_ROUND")) {
            QSKIP("It needs a browser. Run: tools/check_review round");
        }
        without3d();
    }

    void share() {
        QVERIFY(host::saveProject(sampleWorld(), m_project).empty());
        Editor it(m_project);
        QVERIFY(savePage(openSharing(it), m_folder.filePath("first.html")).startsWith("Saved"));
    }

    void answer() {
        const QString file = m_folder.filePath("valley.notes.json");
        const QJsonArray notes = QJsonDocument::fromJson(*host::readFile(file))["notes"].toArray();
        Editor it(m_project);
        importNotesFile(it, file);
        importNotesFile(it, file);
        QTRY_COMPARE(noteList(it)->topLevelItemCount(), 3);
        for (int row = 2; row >= 0; --row) {
            const QJsonValue note = notes[row];
            click(noteList(it)->topLevelItem(row));
            QCOMPARE(noteList(it)->currentItem()->text(2), note["text"].toString());
            QCOMPARE(it.workspace.playhead().time(), note["time"].toInteger());
            QCOMPARE(it.workspace.probe().x, note["place"]["x"].toDouble());
            QCOMPARE(it.workspace.probe().z, note["place"]["z"].toDouble());
        }
        click(buttonSaying(&it.window, "Resolve"));

        it.workspace.showPlace(placeAt("weathers[rain].effects.temperature.add"));
        QWidget* row = formRow(shown<InspectorPanel>(&it.window), "effects.temperature.add");
        typeInto(shown<NumberField>(row), "-6");
        QWidget* dialog = openSharing(it);
        compareWith(dialog, "The last save");
        QVERIFY(savePage(dialog, m_folder.filePath("second.html")).startsWith("Saved"));
    }
};

ALMANAC_TEST(ReviewRoundTest)

} // namespace almanac::editor

#include "review_round_test.moc"
