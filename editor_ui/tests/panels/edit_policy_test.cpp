#include "editor_ui/tests/panels/panel_support.h"

#include <QSignalSpy>

namespace almanac::editor {

/// As "The path of an edit" in docs/architecture.md states it.
class EditPolicyTest : public QObject {
    Q_OBJECT

    static Workspace::Edit latitude(double degrees) {
        return [degrees](doc::Document& document) { document.site.place.latitude = degrees; };
    }

private slots:
    void anErrorIsKeptOrRefusedAsAsked() {
        Workspace workspace(testing::valleyWorld());
        const QSignalSpy said(&workspace, &Workspace::message);
        QVERIFY(!workspace.edit("Move", OnError::Refuse, latitude(91)));
        QCOMPARE(workspace.undoStack().count(), 0);
        QCOMPARE(said.size(), 1);
        QVERIFY(said[0][0].toString().contains("91"));

        QVERIFY(workspace.edit("Move", OnError::Keep, latitude(91)));
        QCOMPARE(workspace.errors().size(), 1U);
        // A project that is already broken can still be edited.
        QVERIFY(workspace.edit("Seed", OnError::Refuse,
                               [](doc::Document& document) { ++document.seed; }));
        QCOMPARE(workspace.undoStack().count(), 2);
        QCOMPARE(said.size(), 1);
    }

    void aRefusedUpdateLeavesTheDragAtItsLastPlace() {
        Workspace workspace(testing::valleyWorld());
        const QSignalSpy said(&workspace, &Workspace::message);
        workspace.beginDrag("Move", OnError::Refuse);
        QVERIFY(workspace.updateDrag(latitude(80)));
        QVERIFY(!workspace.updateDrag(latitude(95)));
        workspace.endDrag();
        QCOMPARE(workspace.document().site.place.latitude, 80.0);
        QVERIFY(workspace.errors().empty());
        QCOMPARE(said.size(), 1);
        QCOMPARE(workspace.undoStack().count(), 1);

        workspace.beginDrag("Move", OnError::Keep);
        QVERIFY(workspace.updateDrag(latitude(95)));
        workspace.endDrag();
        QCOMPARE(workspace.errors().size(), 1U);
    }
};

ALMANAC_TEST(EditPolicyTest)

} // namespace almanac::editor

#include "edit_policy_test.moc"
