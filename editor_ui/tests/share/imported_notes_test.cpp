#include "editor_ui/tests/share/sharing.h"
#include "editor_ui/timeline/timeline_panel.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace almanac::editor {

using namespace testing;

class ImportedNotesTest : public QObject {
    Q_OBJECT

    static constexpr GameTime dusk = 1'782'068'400'000; // 2026-06-21T19:00Z
    static constexpr auto markup = "<img src=x> <b>Fog</b>\n& more";

    QTemporaryDir m_folder;
    QString m_project = m_folder.filePath("isle.almanac");
    QString m_notes = m_folder.filePath("isle.notes.json");

    static QJsonObject at(double x, double y, double z) { return {{"x", x}, {"y", y}, {"z", z}}; }

    static const std::vector<doc::Marker>& markers(const Editor& it) {
        return it.workspace.document().preview.markers;
    }

private slots:
    void initTestCase() {
        without3d();
        const doc::Document isle{.name = "Isle",
                                 .space = {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {}},
                                 .parameters = {{.id = "act", .max = 3}}};
        QVERIFY(host::saveProject(isle, m_project).empty());
        const QJsonObject tried{
            {"id", "00000000000000a1"},
            {"author", "<i>Mei</i>"},
            {"text", markup},
            {"edited", "2026-12-01T10:00:00.000Z"},
            {"time", qint64{dusk}},
            {"place", at(10, 20, -30)},
            {"camera", QJsonObject{{"position", at(1, 2, 3)}, {"heading", 45}, {"pitch", -5}}},
            {"seed", "77"},
            {"parameters", QJsonObject{{"act", 2}}}};
        const QJsonObject plain{{"id", "00000000000000b2"},
                                {"text", "Lovely"},
                                {"edited", "2026-12-01T10:05:00.000Z"},
                                {"time", qint64{dusk + 30 * hourMs}},
                                {"place", at(-500, 0, 0)}};
        const QJsonObject file{{"almanac_notes", 1}, {"notes", QJsonArray{plain, tried}}};
        QVERIFY(host::writeFile(m_notes, QJsonDocument(file).toJson()).empty());
    }

    void anImportIsOneUndoStepAndASecondIsNone() {
        Editor it(m_project);
        importNotesFile(it, m_notes);
        QTRY_COMPARE(noteList(it)->topLevelItemCount(), 2);
        importNotesFile(it, m_notes);
        QCOMPARE(it.workspace.undoStack().count(), 1);
        shortcut(&it.window, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(markers(it).empty());
    }

    void choosingANoteShowsWhatTheReviewerSaw() {
        Editor it(m_project);
        importNotesFile(it, m_notes);
        std::vector<double> camera;
        connect(&it.workspace, &Workspace::cameraWanted, this,
                [&](Vec3 eye, double heading, double pitch) {
                    camera = {eye.x, eye.y, eye.z, heading, pitch};
                });
        QTRY_COMPARE(noteList(it)->topLevelItemCount(), 2);
        click(noteList(it)->topLevelItem(0));
        QCOMPARE(it.workspace.playhead().time(), dusk);
        QVERIFY((it.workspace.probe() == Vec3{10, 20, -30}));
        QCOMPARE(camera, (std::vector<double>{1, 2, 3, 45, -5}));
        QVERIFY(it.workspace.samplerOptions().seed == 77U);
        QCOMPARE(it.workspace.heldStory().parameters.at("act"), 2.0);
        QCOMPARE(shown<QPlainTextEdit>(&it.window, "noteText")->toPlainText(), markup);
        for (const QLabel* label : it.window.findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("Mei") || label->textFormat() == Qt::PlainText);
        }

        press(&it.window, Qt::Key_Down);
        QCOMPARE(it.workspace.playhead().time(), dusk + 30 * hourMs);
        QVERIFY(!it.workspace.samplerOptions().seed && it.workspace.heldStory() == HeldStory());
    }

    void aFlagOnTheTimelineGoesThereToo() {
        Editor it(m_project);
        importNotesFile(it, m_notes);
        TimelineView& view = it.window.findChild<TimelinePanel*>()->view();
        it.workspace.playhead().seek(dusk + hourMs);
        QCoreApplication::processEvents();
        click(&view, view.pointAt("markers", dusk) + QPoint(8, 0));
        QCOMPARE(it.workspace.playhead().time(), dusk);
        QVERIFY((it.workspace.probe() == Vec3{10, 20, -30}));
        press(&it.window, Qt::Key_G);
        QVERIFY((it.workspace.probe() == Vec3{-500, 0, 0}));
    }

    void aNoteIsResolvedReopenedAndDeleted() {
        Editor it(m_project);
        importNotesFile(it, m_notes);
        QTRY_COMPARE(noteList(it)->topLevelItemCount(), 2);
        click(noteList(it)->topLevelItem(1));
        click(buttonSaying(&it.window, "Resolve"));
        importNotesFile(it, m_notes);
        QVERIFY(markers(it).at(0).review->resolved);
        click(buttonSaying(&it.window, "Show resolved"), QPoint(8, 8));
        QTRY_COMPARE(noteList(it)->topLevelItemCount(), 1);
        click(buttonSaying(&it.window, "Show resolved"), QPoint(8, 8));
        click(buttonSaying(&it.window, "Reopen"));
        QVERIFY(!markers(it).at(0).review->resolved);
        click(buttonSaying(shown<NotesPage>(&it.window), "Delete"));
        QCOMPARE(markers(it).size(), 1U);
        QCOMPARE(markers(it)[0].note, markup);
    }

    void aBadFileChangesNothing() {
        Editor it(m_project);
        const QString cut = m_folder.filePath("cut.json");
        QVERIFY(host::writeFile(cut, host::readFile(m_notes)->left(120)).empty());
        const Reply reply(QMessageBox::AcceptRole);
        importNotesFile(it, cut);
        QVERIFY(reply.said.startsWith("cut.json cannot be imported"));
        QVERIFY(reply.said.contains("not valid JSON"));
        QVERIFY(it.workspace.undoStack().isClean());
    }
};

ALMANAC_TEST(ImportedNotesTest)

} // namespace almanac::editor

#include "imported_notes_test.moc"
