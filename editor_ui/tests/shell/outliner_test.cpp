#include "editor_ui/outliner/item_tree.h"
#include "editor_ui/outliner/outliner_panel.h"
#include "editor_ui/tests/support/window.h"
#include "testing/testing.h"

#include <QClipboard>
#include <QSignalSpy>

namespace almanac::editor {

using namespace testing;
using Kind = Selection::Kind;

namespace {

struct Outliner : PanelFixture<OutlinerPanel> {
    explicit Outliner(doc::Document document = sampleWorld())
        : PanelFixture(std::move(document), {260, 900}) {}

    QTreeWidgetItem* row(Kind kind, const std::string& id) {
        QCoreApplication::processEvents();
        return tree->rowOf({kind, id});
    }

    ItemTree* tree = shown<ItemTree>(&panel);
};

} // namespace

class OutlinerTest : public QObject {
    Q_OBJECT

private slots:
    void addsEachKindUnderTheNameThatIsTyped() {
        Outliner it(doc::Document{});
        for (const doc::ItemKind kind : doc::itemKinds) {
            const QByteArray id = "mine_" + QByteArray::number(static_cast<int>(kind));
            click(it.tree->topLevelItem(static_cast<int>(kind) + 1)->child(0));
            enter(shown<QLineEdit>(it.tree), id);
            QTRY_VERIFY(doc::hasItem(it.workspace.document(), {kind, id.toStdString()}));
            QVERIFY(it.workspace.selection() == selectionOf({kind, id.toStdString()}));
            QVERIFY(it.workspace.errors().empty());
            QCoreApplication::processEvents();
        }
    }

    void aRenameIsFollowedAndATakenNameRefused() {
        Outliner it;
        const QSignalSpy messages(&it.workspace, &Workspace::message);
        click(it.row(Kind::Weather, "rain"));
        press(it.tree, Qt::Key_F2);
        enter(it.tree, "drizzle");
        QTRY_COMPARE(messages.size(), 1);
        QVERIFY(it.workspace.document() == sampleWorld());

        press(it.tree, Qt::Key_F2);
        enter(it.tree, "soaker");
        QTRY_VERIFY(doc::findRegion(it.workspace.document(), "world")->chances.contains("soaker"));
        QVERIFY(it.workspace.errors().empty());
        QVERIFY(it.row(Kind::Weather, "soaker")->isSelected());
    }

    void duplicatesAndSelectsTheCopy() {
        Outliner it;
        click(it.row(Kind::Region, "marsh"));
        press(it.tree, Qt::Key_D, Qt::ControlModifier);
        const doc::Document& now = it.workspace.document();
        QVERIFY(doc::findRegion(now, "marsh_2")->climate == doc::findRegion(now, "marsh")->climate);
        QCOMPARE(it.workspace.selection().id, "marsh_2");
    }

    void aDragReordersInOneStepAndEscapeCancelsIt() {
        Outliner it;
        const QPoint from = middleOf(it.row(Kind::Weather, "drizzle"));
        const QPoint to = middleOf(it.row(Kind::Weather, "overcast"));
        pressAndMove(it.tree->viewport(), from, to);
        QCOMPARE(it.workspace.document().weathers.front().id, "drizzle");
        press(it.tree, Qt::Key_Escape);
        mouse(QTest::MouseRelease, it.tree->viewport(), to);
        QVERIFY(it.workspace.document() == sampleWorld());

        QCoreApplication::processEvents();
        drag(it.tree->viewport(), from, to);
        QCOMPARE(it.workspace.document().weathers.front().id, "drizzle");
        QCOMPARE(it.workspace.undoStack().count(), 1);
    }

    void deletingSaysWhatDependsOnIt() {
        Outliner it;
        click(it.row(Kind::Weather, "downpour"));
        const Reply no(QMessageBox::RejectRole);
        shortcut(it.tree, Qt::Key_Delete);
        for (const char* dependent : {"Region world", "Weather thunder", "Timeline boss_storm"}) {
            QVERIFY2(no.said.contains(dependent), qPrintable(no.said));
        }
        QVERIFY(it.workspace.document() == sampleWorld());

        const Reply yes(QMessageBox::AcceptRole);
        shortcut(it.tree, Qt::Key_Delete);
        QVERIFY(!doc::findById(it.workspace.document().weathers, "downpour"));
        QVERIFY(it.workspace.errors().empty());
    }

    void deletingNamesTheTargetsThatGoToo() {
        Outliner it;
        click(it.row(Kind::Region, "marsh"));
        const Reply no(QMessageBox::RejectRole);
        shortcut(it.tree, Qt::Key_Delete);
        QVERIFY2(no.said.contains("Target marsh_dawns is deleted too."), qPrintable(no.said));
        QVERIFY(!no.said.contains("no_drought"));
    }

    void aNewRegionLeavesTheOthersTheirColours() {
        Outliner it;
        const QImage before = it.row(Kind::Region, "marsh")->icon(0).pixmap(16).toImage();
        click(shown(&it.panel, "add"), "Add region");
        enter(shown<QLineEdit>(it.tree), "abbey");
        QTRY_VERIFY(it.row(Kind::Region, "abbey"));
        QCOMPARE(it.row(Kind::Region, "marsh")->icon(0).pixmap(16).toImage(), before);
    }

    void pastesIntoAnotherProjectWithWhatItNeeds() {
        Outliner it;
        click(it.row(Kind::Region, "marsh"));
        press(it.tree, Qt::Key_C, Qt::ControlModifier);
        it.workspace.open({}, {});
        press(it.tree, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(doc::findRegion(it.workspace.document(), "marsh"));
        QVERIFY(doc::findById(it.workspace.document().weathers, "dawn_fog"));
        QVERIFY(it.workspace.errors().empty());

        const QSignalSpy messages(&it.workspace, &Workspace::message);
        QApplication::clipboard()->setText("a shopping list");
        press(it.tree, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(messages.size(), 1);
        QCOMPARE(it.workspace.undoStack().count(), 1);
    }

    void aSouthernDesertStaysDryAndIsHottestInTheNorthernSummer() {
        doc::Document south = doc::documentFrom(doc::templates()[1]);
        south.site.place.latitude = -25;
        doc::Region& desert = *doc::editRegion(south, "world");
        desert.chances.clear();
        desert.airMasses.clear();
        desert.climate["temperature"] = {{{14, 35.0}, {196, 15.0}}};
        Outliner it(south);
        click(it.row(Kind::Region, "world"));
        press(it.tree, Qt::Key_C, Qt::ControlModifier);
        doc::Document north = sampleWorld();
        north.timelines.clear();
        it.workspace.open(north, {});
        press(it.tree, Qt::Key_V, Qt::ControlModifier);
        const Calendar earth;
        Sampler& sampler = it.workspace.survey();
        const auto at = [&](int day) {
            return sampler.sample({(earth.dayNumber({2027, 1, 1}) + day) * earthDayMs});
        };
        QNEAR(at(14)[channel::Temperature], 15, 0.1);
        QNEAR(at(196)[channel::Temperature], 35, 0.1);
        for (int day = 0; day < 365; ++day) {
            QCOMPARE(at(day)[channel::Precipitation], 0.0);
        }
    }

    void filtersByName() {
        Outliner it;
        typeInto(shown(&it.panel, "filter"), "STORM");
        QVERIFY(!it.row(Kind::Weather, "dust_storm")->isHidden());
        QVERIFY(!it.row(Kind::Timeline, "boss_storm")->isHidden());
        QVERIFY(it.row(Kind::Weather, "rain")->isHidden());
        QVERIFY(it.row(Kind::Region, "marsh")->parent()->isHidden());
    }
};

ALMANAC_TEST(OutlinerTest)

} // namespace almanac::editor

#include "outliner_test.moc"
