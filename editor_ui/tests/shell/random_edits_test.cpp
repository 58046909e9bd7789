#include "authoring/json/project_json.h"
#include "editor_ui/form/form.h"
#include "editor_ui/outliner/item_tree.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/workspace/starting_water.h"
#include "testing/testing.h"

#include <QMenu>
#include <QRandomGenerator>

namespace almanac::editor {

using namespace testing;

namespace {

/// Works the outliner and the inspector at random, and says yes to every question.
class Monkey {
public:
    Monkey(Editor& editor, unsigned seed)
        : m_window(&editor.window), m_workspace(editor.workspace), m_random(seed) {
        QObject::connect(&m_dialogs, &QTimer::timeout, [] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                box->defaultButton()->click();
            } else if (QWidget* other = QApplication::activeModalWidget()) {
                other->close();
            }
        });
        m_dialogs.start(5);
    }

    void act() {
        below(4) == 0 ? useOutliner() : useInspector();
        QCoreApplication::processEvents();
    }

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }

    void useOutliner() {
        auto* tree = shown<ItemTree>(m_window);
        const std::vector<doc::Item> items = doc::allItems(m_workspace.document());
        const bool world = items.empty() || below(6) == 0;
        click(tree->rowOf(world ? Selection{} : selectionOf(items[below(items.size())])));
        constexpr std::array keys{Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_V,
                                  Qt::ALT | Qt::Key_Up, QKeyCombination(Qt::Key_F2)};
        if (const std::size_t pick = below(2 * keys.size()); pick < keys.size()) {
            shortcut(tree, keys[pick].key(), keys[pick].keyboardModifiers());
            if (keys[pick].key() == Qt::Key_F2 && !world) {
                enter(tree, "named_" + QByteArray::number(below(1000)));
            }
        }
    }

    void useInspector() {
        auto* form = shown<Form>(m_window);
        auto rows = form->findChildren<FormRow*>();
        rows.removeIf([](const FormRow* row) { return row->isHidden(); });
        std::ranges::sort(rows, {}, &QObject::objectName);
        FormRow* row = formRow(form, rows[below(rows.size())]->objectName());
        auto cells = row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        cells.removeIf([](const QWidget* cell) { return cell->isHidden(); });
        QWidget* cell = cells.isEmpty() ? row : cells[below(cells.size())];
        activate(m_window);
        if (qobject_cast<NumberField*>(cell)) {
            drag(cell, {12, 8}, {below(80) - 28, 8});
        } else if (qobject_cast<QLineEdit*>(cell)) {
            typeInto(cell, "text_" + QByteArray::number(below(1000)));
        } else {
            click(cell);
        }
        if (QWidget* popup = QApplication::activePopupWidget()) {
            for (int down = below(5); down >= 0; --down) {
                press(popup, Qt::Key_Down);
            }
            press(popup, Qt::Key_Return);
        }
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
    }

    QWidget* m_window;
    Workspace& m_workspace;
    QRandomGenerator m_random;
    QTimer m_dialogs;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { without3d(); }

    void undoingEverythingGivesBackTheSameBytes_data() {
        QTest::addColumn<unsigned>("index");
        QTest::addColumn<QByteArray>("json");
        // Earth's other climates are built like the sample's.
        for (const unsigned index : {0U, 1U, static_cast<unsigned>(doc::templates().size() - 1)}) {
            const doc::Template& source = doc::templates()[index];
            QTest::newRow(std::string(source.name).c_str())
                << index << QByteArray::fromStdString(std::string(source.json));
        }
        const Workspace empty({});
        doc::Document wet{.water = {.whirlpools = {{"maw"}}}};
        for (const auto kind :
             {WaterKind::Ocean, WaterKind::Island, WaterKind::Lake, WaterKind::River}) {
            doc::insertItem(wet, startingWater(empty, kind, Vec3{}));
        }
        QTest::newRow("only water") << 3U << QByteArray::fromStdString(doc::writeProject(wet));
    }

    void undoingEverythingGivesBackTheSameBytes() {
        constexpr int steps = 50;
        QFETCH(unsigned, index);
        QFETCH(QByteArray, json);
        const std::string source = json.toStdString();
        QCOMPARE(doc::writeProject(*doc::readProject(source)), source);
        Editor it;
        it.workspace.open(*doc::readProject(source), {});
        Monkey monkey(it, index + qEnvironmentVariableIntValue("ALMANAC_TEST_SEED"));
        const QUndoStack& history = it.workspace.undoStack();
        while (history.count() < steps) {
            monkey.act();
        }
        const std::string edited = doc::writeProject(it.workspace.document());
        QVERIFY(edited != source);
        QCOMPARE(doc::writeProject(*doc::readProject(edited)), edited);

        click(shown(&it.window, "no3d"));
        for (int step = history.count(); step > 0; --step) {
            shortcut(&it.window, Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(doc::writeProject(it.workspace.document()), source);
        QVERIFY(!it.window.isWindowModified());
        for (int step = history.count(); step > 0; --step) {
            shortcut(&it.window, Qt::Key_Y, Qt::ControlModifier);
        }
        QCOMPARE(doc::writeProject(it.workspace.document()), edited);
    }
};

ALMANAC_TEST(RandomEditsTest)

} // namespace almanac::editor

#include "random_edits_test.moc"
