#include "app/tests/films/film_probe.h"
#include "editor_ui/film/film_dialog.h"
#include "editor_ui/film/film_preview.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/view/viewport_area.h"
#include "testing/testing.h"

#include <QClipboard>
#include <QComboBox>
#include <QProgressBar>
#include <QTabBar>

namespace almanac::app::test {

/// One window serves all, as it is slow to open with 3D.
class FilmWindowTest : public QObject {
    Q_OBJECT

    using Dialog = editor::FilmDialog;

    static void pick(Dialog& dialog, const char* name, int index) {
        auto* box = testing::shown<QComboBox>(&dialog, name);
        box->setFocus();
        testing::press(box, Qt::Key_End);
        for (int step = box->count() - 1; step > index; --step) {
            testing::press(box, Qt::Key_Up);
        }
    }

    static void size(Dialog& dialog, const char* width, const char* height) {
        testing::typeInto(testing::shown(&dialog, "width"), width);
        testing::typeInto(testing::shown(&dialog, "height"), height);
    }

    static QString said(Dialog& dialog, const char* name) {
        return testing::shown<QLabel>(&dialog, name)->text();
    }

    void save(Dialog& dialog, const QString& name) const {
        const testing::FileChoice choice(m_desk.path(name));
        testing::click(testing::buttonSaying(&dialog, "Save…"));
    }

    /// Closes the dialog if `work` has not, so that a failure cannot hang the test.
    void inDialog(const char* command, const std::function<void(Dialog&)>& work) {
        const testing::Answer<Dialog> answer([&](Dialog& dialog) {
            try {
                testing::activate(&dialog);
                work(dialog);
            } catch (const std::runtime_error& error) {
                QTest::qFail(error.what(), __FILE__, __LINE__);
            }
            if (dialog.isVisible()) {
                dialog.reject();
            }
        });
        m_editor->run(command);
        testing::waitFor("the dialog", [&] { return answer.given(); });
    }

    void waitForTheWork() {
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->window.findChild<QWidget*>("shooting") == nullptr,
                                 600'000);
    }

    QImage rendered(const QString& options) const {
        m_desk.run("almanac render a.almanac --camera 0,40,0,120,5 -o cli.png " + options, true);
        return QImage(m_desk.path("cli.png"));
    }

    Desk m_desk;
    std::optional<testing::Editor> m_editor;

private slots:
    void initTestCase() {
        m_desk.writeProject("a.almanac",
                            "'site': {'latitude': 45}, 'clock': {'start': '2026-06-21T12:00'}, "
                            "'regions': [{'id': 'all', 'climate': {'wind_speed': 15}}]");
        m_editor.emplace(m_desk.path("a.almanac"));
        m_editor->window.findChild<editor::ViewportArea*>()->setCamera({{0, 40, 0}, 120, 5});
    }

    void cleanupTestCase() { m_editor.reset(); }

    void aCopiedPictureIsTheCommandLinesAndThePreviewHasItsShape() {
        inDialog("Save or copy a picture", [](Dialog& dialog) {
            size(dialog, "41", "9000");
            QCOMPARE(dialog.order().still.size, QSize(41, 1080));
            size(dialog, "41", "123");
            const auto* preview = testing::shown<editor::FilmPreview>(&dialog);
            QTRY_COMPARE_WITH_TIMEOUT(preview->picture().size(), QSize(90, 270), 600'000);
            testing::click(testing::buttonSaying(&dialog, "Copy"));
        });
        waitForTheWork();
        QCOMPARE(QApplication::clipboard()->image(), rendered("--size 41x123"));
    }

    void theMarkedRangeIsFilmedAsItWasWhateverIsEditedMeanwhile() {
        editor::Playhead& playhead = m_editor->workspace.playhead();
        const GameTime noon = playhead.time();
        testing::shortcut(&m_editor->window, Qt::Key_I, Qt::ShiftModifier);
        QVERIFY(playhead.loop());
        playhead.seek(noon + 18 * secondMs);
        testing::shortcut(&m_editor->window, Qt::Key_O, Qt::ShiftModifier);
        playhead.seek(noon + 12 * hourMs);
        inDialog("Export a film", [this](Dialog& dialog) {
            size(dialog, "48", "32");
            pick(dialog, "rate", 0);
            QVERIFY2(said(dialog, "summary").contains("3 frames"),
                     qPrintable(said(dialog, "summary")));
            save(dialog, "range.mp4");
        });
        testing::shown(&m_editor->window, "shooting");
        m_editor->workspace.edit(
            "South", [](doc::Document& document) { document.site.place.latitude = -89; });
        waitForTheWork();
        m_editor->workspace.undoStack().undo();
        playhead.seek(noon);
        playhead.setLoop({});
        testing::buttonSaying(&m_editor->window, "Show its folder");
        const ProbedFilm film(m_desk.path("range.mp4"));
        QCOMPARE(film.frameCount(), 3);
        QVERIFY(onsetOf(film.sound(), 100) < 0.2);
        QNEAR(unlikeness(film.frames().at(2), rendered("--size 48x32")), 0, 6);
    }

    void cancelLeavesTheOldFilmAndClosingAsksFirst() {
        const QByteArray old = m_desk.read("range.mp4");
        const QStringList before = entriesOf(m_desk);
        inDialog("Export a film", [this](Dialog& dialog) {
            QCOMPARE(dialog.order().still.size, QSize(48, 32));
            QVERIFY(!testing::shown(&dialog, "sound")->isEnabled());
            testing::typeInto(testing::shown(&dialog, "seconds"), "30");
            const testing::Reply replace(QMessageBox::YesRole);
            save(dialog, "range.mp4");
        });
        QWidget* strip = testing::shown(&m_editor->window, "shooting");
        QTRY_VERIFY_WITH_TIMEOUT(strip->findChild<QProgressBar*>()->value() > 0, 600'000);
        const testing::Reply stay(QMessageBox::RejectRole);
        QVERIFY(!m_editor->window.close());
        QVERIFY(stay.said.contains("still being drawn"));
        testing::click(testing::buttonSaying(strip, "Cancel"));
        waitForTheWork();
        QCOMPARE(m_desk.read("range.mp4"), old);
        QCOMPARE(entriesOf(m_desk), before);
    }

    void theDialogSaysWhatStandsInTheWay() {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/nowhere");
        inDialog("Export a film", [&](Dialog& dialog) {
            QVERIFY(said(dialog, "obstacle").contains("winget install"));
            const QAbstractButton* button = testing::buttonSaying(&dialog, "Save…");
            QVERIFY(!button->isEnabled());
            qputenv("PATH", path);
            pick(dialog, "format", 2);
            pick(dialog, "rate", 7);
            QVERIFY(said(dialog, "obstacle").contains("no GIF at over 50"));
            pick(dialog, "span", 3);
            testing::typeInto(testing::shown(&dialog, "seconds"), "30");
            pick(dialog, "rate", 0);
            QVERIFY(said(dialog, "summary").contains("2026 14:00. 60 of its days"));
            testing::click(testing::shown(&dialog, "keepsHour"), QPoint(8, 8));
            QVERIFY(said(dialog, "summary").contains("2026 12:00."));
            QVERIFY(button->isEnabled());
        });
        qputenv("PATH", path);
    }

    void aContactSheetIsSaved() {
        inDialog("Save or copy a picture", [this](Dialog& dialog) {
            auto* tabs = testing::shown<QTabBar>(&dialog, "kinds");
            testing::click(tabs, tabs->tabRect(2).center());
            pick(dialog, "columns", 1);
            size(dialog, "32", "18");
            save(dialog, "sheet.png");
        });
        waitForTheWork();
        QCOMPARE(QImage(m_desk.path("sheet.png")), rendered("--size 32x18 --sheet weathers"));
    }
};

ALMANAC_TEST(FilmWindowTest)

} // namespace almanac::app::test

#include "film_window_test.moc"
