#include "authoring/edits/refit.h"
#include "editor_ui/chances/chances_panel.h"
#include "editor_ui/shell/language.h"
#include "editor_ui/tests/support/window.h"
#include "testing/testing.h"

#include <QScrollBar>
#include <QTabWidget>

namespace almanac::editor {

using namespace testing;

/// On a laptop's screen, nothing that a designer has to read or reach is cut off.
class SmallWindowTest : public QObject {
    Q_OBJECT

    /// What is cut off of a widget, if anything is.
    static QString cutText(const QWidget* widget) {
        const auto unless = [widget](const QString& text, int frame) {
            return widget->fontMetrics().horizontalAdvance(text) + frame <= widget->width()
                       ? QString()
                       : text;
        };
        if (const auto* row = qobject_cast<const FormRow*>(widget)) {
            return row->showsWholeLabel() ? QString() : row->label();
        }
        if (const auto* field = qobject_cast<const QLineEdit*>(widget)) {
            // A description has no bound.
            return field->text().size() > 36 ? QString() : unless(field->text(), 12);
        }
        if (const auto* choice = qobject_cast<const QComboBox*>(widget)) {
            return unless(choice->currentText(), 28);
        }
        if (const auto* swatch = dynamic_cast<const SwatchCell*>(widget)) {
            return unless(swatch->text(), 45);
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            const bool overflows = button->objectName() == "qt_toolbar_ext_button" ||
                                   qobject_cast<const QTabBar*>(button->parent());
            const bool narrow =
                button->width() < std::min(button->sizeHint().width(), button->maximumWidth());
            return overflows ? "some buttons" : narrow ? button->text() : QString();
        }
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->wordWrap()) {
            return unless(label->text(), 0);
        }
        const auto* view = qobject_cast<const QAbstractScrollArea*>(widget);
        return view && view->horizontalScrollBar()->isVisible() ? "the last columns" : QString();
    }

    static void look(Editor& it, QStringList& found) {
        for (int pass = 0; pass < 4; ++pass) {
            QCoreApplication::processEvents();
        }
        // A timer may have changed a text in the last of those passes.
        for (int pass = 0; pass < 4; ++pass) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        for (const QWidget* widget : it.window.findChildren<QWidget*>()) {
            const QString text = widget->isVisible() ? cutText(widget) : QString();
            if (!text.isEmpty()) {
                found << widget->parentWidget()->objectName() + '/' + widget->objectName() + ": " +
                             text;
            }
        }
        if (it.window.size() != Editor::laptop) {
            found << "the window grew";
        }
    }

    static void lookAtEveryPanel(Editor& it, QStringList& found) {
        for (const Qt::Key layout : {Qt::Key_F8, Qt::Key_F7, Qt::Key_F6, Qt::Key_F5}) {
            shortcut(&it.window, layout);
            // Review comes last, as its pages are looked at next.
            for (const int panel : {0, 9, 1, 2, 3, 4, 5, 6, 7, 8}) {
                shortcut(&it.window, static_cast<Qt::Key>(Qt::Key_0 + panel), Qt::ControlModifier);
                look(it, found);
            }
            auto* pages = shown<QTabBar>(shown(&it.window, "review"));
            for (int page = pages->count() - 1; page >= 0; --page) {
                click(pages, pages->tabRect(page).center());
                look(it, found);
            }
            shortcut(&it.window, Qt::Key_5, Qt::ControlModifier);
        }
    }

    static void lookAtEveryPage(Editor& it, QStringList& found) {
        Selections pages{{}};
        for (const doc::Item& item : doc::allItems(it.workspace.document())) {
            pages.push_back(selectionOf(item));
        }
        for (const doc::Timeline& timeline : it.workspace.document().timelines) {
            pages.push_back({Selection::Kind::Timeline, timeline.id, timeline.clips.size() - 1});
        }
        for (const Selection& page : pages) {
            for (const char* section :
                 {"nature", "water", "planet", "space", "preview", "preview.globe.surface",
                  "preview.bookmarks", "site.daylight_saving.start", "air_masses", "stretches",
                  "settings", "catch_up", "limits", "draws"}) {
                if (page.kind == Selection::Kind::World || page.id == "world") {
                    it.workspace.showPlace(
                        placeAt(placeOf(page).text() + (page.id.empty() ? "" : ".") + section));
                }
            }
            it.workspace.select(page);
            look(it, found);
        }
    }

private slots:
    void initTestCase() { without3d(); }
    void cleanup() { QSettings().clear(); }

    void nothingIsCutOff_data() {
        QTest::addColumn<QString>("locale");
        QTest::newRow("English") << "en";
        QTest::newRow("Chinese") << "zh_CN";
    }

    void nothingIsCutOff() {
        QFETCH(QString, locale);
        const Translations language(locale);
        Editor it;
        QStringList found;
        lookAtEveryPanel(it, found);
        doc::Document unreal = sampleWorld();
        doc::changeSpace(unreal, {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY});
        it.workspace.open(unreal, {});
        lookAtEveryPage(it, found);
        it.workspace.open(doc::documentFrom(doc::templates().back()), {});
        lookAtEveryPage(it, found);
        found.removeDuplicates();
        for (const QString& cut : std::as_const(found)) {
            qWarning() << cut;
        }
        QCOMPARE(found.size(), 0);
    }

    void inventedNamesAreWhole() {
        Editor it;
        it.workspace.open(doc::documentFrom(doc::templates().back()), {});
        auto* date = shown<QLineEdit>(&it.window, "dateField");
        typeInto(date, "3 Ashf 2 00:10:30");
        QCOMPARE(date->text(), "3 Ashfall 2 00:10:30");
        QCOMPARE(cutText(date), "");
        it.run("Weather chances");
        const MonthTable& table = shown<ChancesPanel>(&it.window)->table();
        QCOMPARE(table.model()->headerData(3, Qt::Horizontal).toString(), "Ashfall");
    }
};

ALMANAC_TEST(SmallWindowTest)

} // namespace almanac::editor

#include "small_window_test.moc"
