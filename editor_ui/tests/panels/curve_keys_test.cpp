#include "editor_ui/tests/panels/curve_fixture.h"
#include "editor_ui/units/preferences.h"

#include <QComboBox>
#include <QRandomGenerator>

using namespace almanac;
using namespace almanac::editor;
using namespace almanac::testing;

/// Adding, selecting, moving and typing keys, with the mouse and the keyboard.
class CurveKeysTest : public QObject {
    Q_OBJECT

private slots:
    void aDragIsOneStepAndReachesTheRuntime();
    void escapeCancelsADrag();
    void keysSnapUnlessControlIsHeld();
    void shiftKeepsToOneAxis();
    void fiveKeysMoveAnHourTakeAValueAndUndo();
    void keysWrapAroundMidnight();
    void addsAndDeletesKeys();
    void scalesASelection();
    void turnsAndPartsTangents();
    void typesChangesAndRefusesNonsense();
    void typesInTheShownUnit();
    void tiesAKeyToTheSun();
    void copiesKeysToAnotherRegion();
    void pastesAtThePlayhead();
    void simplifiesWithoutChangingTheLook();
    void swapsWithTheKeptCurve();
    void randomDragsStayValidAndUndo();
};

void CurveKeysTest::aDragIsOneStepAndReachesTheRuntime() {
    CurveFixture f;
    const double before = f.sampled(channel::Temperature, {2026, 7, 15});
    f.dragKey(2, f.at(195, 25));
    QCOMPARE(f.temperature().year[2], (doc::Key{195, 25.0}));
    QCOMPARE(f.steps(), 1);
    QNEAR(f.sampled(channel::Temperature, {2026, 7, 15}), before + 5, 0.01);
    f.workspace.undoStack().undo();
    QCOMPARE(f.bytes(), f.original);
    QCOMPARE(f.level(2), 20.0);
}

void CurveKeysTest::escapeCancelsADrag() {
    CurveFixture f;
    pressAndMove(f.view(), f.view()->keyPosition(1), f.at(130, 15));
    QVERIFY(f.bytes() != f.original);
    f.key(Qt::Key_Escape);
    mouse(QTest::MouseMove, f.view(), f.at(140, 18));
    mouse(QTest::MouseRelease, f.view(), f.at(140, 18));
    QCOMPARE(f.bytes(), f.original);
    QCOMPARE(f.steps(), 0);
}

void CurveKeysTest::keysSnapUnlessControlIsHeld() {
    CurveFixture f;
    f.dragKey(1, f.at(120.4, 8.25));
    QCOMPARE(std::fmod(f.view()->keys()[1].x, 1), 0.0);
    QCOMPARE(std::fmod(f.level(1), 0.5), 0.0);
    f.dragKey(1, f.at(110, 11.25), Qt::ControlModifier);
    QNEAR(f.level(1), 11.25, 0.2);
}

void CurveKeysTest::shiftKeepsToOneAxis() {
    CurveFixture f;
    f.dragKey(1, f.view()->keyPosition(1) + QPoint(14, -70), Qt::ShiftModifier);
    QCOMPARE(f.temperature().year[1].x, 104.0);
    QVERIFY(f.level(1) > 10);
}

void CurveKeysTest::fiveKeysMoveAnHourTakeAValueAndUndo() {
    CurveFixture f;
    f.clickButton("showDayCurve");
    drag(f.view(), f.at(3600, 5), f.at(22 * 3600, -5));
    QCOMPARE(f.selected().size(), 5U);
    f.typeInto("keyPosition", "+1h");
    f.type("12.5");
    doc::Track expected;
    for (const double hour : {4, 8, 12, 16, 20}) {
        expected.push_back({hour * 3600, 12.5});
    }
    QCOMPARE(f.temperature().day, expected);
    QVERIFY(f.view()->rect().contains(f.view()->keyPosition(0)));
    QCOMPARE(f.steps(), 2);
    f.workspace.undoStack().undo();
    f.workspace.undoStack().undo();
    QCOMPARE(f.bytes(), f.original);
}

void CurveKeysTest::keysWrapAroundMidnight() {
    CurveFixture f;
    f.clickButton("showDayCurve");
    f.clickKey(4);
    f.typeInto("keyPosition", "+6h");
    QCOMPARE(f.temperature().day.front(), (doc::Key{3600, 0.0}));
    QCOMPARE(f.selected(), std::vector<std::size_t>{0});
    for (const auto& [key, next] : {std::pair(Qt::Key_PageUp, 4U), {Qt::Key_PageDown, 0U}}) {
        f.key(key);
        QCOMPARE(f.selected(), std::vector<std::size_t>{next});
    }
}

void CurveKeysTest::addsAndDeletesKeys() {
    CurveFixture f;
    mouse(QTest::MouseDClick, f.view(), f.at(60, 15));
    QCOMPARE(f.temperature().year.size(), 5U);
    QNEAR(f.temperature().year[1].x, 60, 1);
    QCOMPARE(f.level(1), 15.0);
    f.key(Qt::Key_Delete);
    QCOMPARE(f.bytes(), f.original);

    const double onCurve = f.view()->curveLayout().placed.at(240);
    mouse(QTest::MouseClick, f.view(), f.at(240, onCurve), Qt::MiddleButton);
    QNEAR(f.level(3), onCurve, 0.15);
    f.key(Qt::Key_Return);
    QCOMPARE(f.temperature().year.size(), 6U);
    QNEAR(f.temperature().year[2].x, 154.5, 0.5);
}

void CurveKeysTest::scalesASelection() {
    CurveFixture f;
    f.view()->setFocus();
    f.key(Qt::Key_A, Qt::ControlModifier);
    const auto dragEdge = [&](Qt::Edge edge, QPoint by) {
        for (const auto& [each, point] : f.view()->curveLayout().scaleHandles()) {
            if (each == edge) {
                drag(f.view(), point.toPoint(), point.toPoint() + by);
            }
        }
    };
    dragEdge(Qt::TopEdge, f.at(0, 7.5) - f.at(0, 20));
    for (const auto& [index, level] : {std::pair(0, -5.0), {1, 0.0}, {2, 7.5}, {3, 2.5}}) {
        QCOMPARE(f.level(index), level);
    }
    dragEdge(Qt::RightEdge, f.at(196, 0) - f.at(287, 0));
    QCOMPARE(f.temperature().year[0].x, 14.0);
    QNEAR(f.temperature().year[1].x, 74, 1);
    QNEAR(f.temperature().year[3].x, 196, 1);
}

void CurveKeysTest::turnsAndPartsTangents() {
    CurveFixture f;
    f.clickKey(2);
    const auto handle = [&](int side) {
        return f.view()->curveLayout().tangentPoint(2, side)->toPoint();
    };
    const auto key = [&] { return f.temperature().year[2]; };
    drag(f.view(), handle(1), f.at(215, 24));
    QCOMPARE(key().interpolation, Interpolation::Free);
    QNEAR(key().slopeOut, 0.2, 0.02);
    QCOMPARE(key().slopeIn, key().slopeOut);
    drag(f.view(), handle(-1), f.at(175, 22), Qt::LeftButton, Qt::AltModifier);
    QNEAR(key().slopeIn, -0.1, 0.02);
    QNEAR(key().slopeOut, 0.2, 0.02);

    f.typeInto("keySlope", "0.5 / -0.1");
    QCOMPARE(key(), (doc::Key{195, 20.0, Anchor::Midnight, Interpolation::Free, 0.5, -0.1}));
    f.key(Qt::Key_6, Qt::AltModifier);
    QCOMPARE(key().slopeIn, 0.2);
    f.key(Qt::Key_5, Qt::AltModifier);
    QCOMPARE(key().slopeOut, 0.0);
    f.clickButton("stepKeys");
    QCOMPARE(f.view()->curveLayout().placed.at(280), 20.0);
}

void CurveKeysTest::typesChangesAndRefusesNonsense() {
    CurveFixture f;
    f.clickKey(1);
    for (const char* nonsense : {"1,234", "9999999", "12 apples"}) {
        f.type(nonsense);
        QVERIFY2(f.message.contains(nonsense), nonsense);
    }
    f.typeInto("keyPosition", "31 Feb");
    QVERIFY(f.message.contains("31 Feb"));
    QCOMPARE(f.bytes(), f.original);

    f.typeInto("keyPosition", "march 1st");
    QCOMPARE(f.temperature().year[1].x, 59.0);
    f.key(Qt::Key_A, Qt::ControlModifier);
    f.type("+=1,5");
    f.type("*=2");
    QCOMPARE(f.level(0), -7.0);
    QCOMPARE(f.level(2), 43.0);
    f.key(Qt::Key_Right);
    QCOMPARE(f.temperature().year[1].x, 60.0);

    // The panel closes on a half-typed number.
    f.key(Qt::Key_7);
    QVERIFY(f.child<QLineEdit>("keyLevel")->hasFocus());
}

void CurveKeysTest::typesInTheShownUnit() {
    CurveFixture f;
    f.workspace.preferences().setUsUnits(true);
    const auto restore = qScopeGuard([&] { f.workspace.preferences().setUsUnits(false); });
    f.clickKey(2);
    QCOMPARE(f.child<QLineEdit>("keyLevel")->text(), QStringLiteral("68 °F"));
    f.type("86");
    QCOMPARE(f.level(2), 30.0);
    f.clickButton("showDayCurve");
    f.clickKey(3);
    f.type("9");
    QCOMPARE(f.level(3), 5.0);
}

void CurveKeysTest::tiesAKeyToTheSun() {
    CurveFixture f;
    f.clickButton("showDayCurve");
    f.clickKey(1);
    f.typeInto("keyPosition", "Sunrise + 00:30");
    QCOMPARE(f.temperature().day[1], (doc::Key{1800, -2.0, Anchor::Sunrise}));
    const auto hour = [&] { return f.view()->curveLayout().placed.position(1) / 3600; };
    // At 47° N the sun rises near 04:05 on 4 June, and near 07:42 on 21 December.
    QNEAR(hour(), 4.6, 0.15);
    f.workspace.playhead().seek(WallClock(f.workspace.pack()).at({2026, 12, 21}));
    QNEAR(hour(), 8.2, 0.15);

    QTest::keyClick(f.child<QComboBox>("keyAnchor"), Qt::Key_Up);
    QCOMPARE(f.temperature().day[1].anchor, Anchor::Midnight);
    QNEAR(hour(), 8.2, 0.15);
}

void CurveKeysTest::copiesKeysToAnotherRegion() {
    CurveFixture f;
    f.clickKey(2);
    f.key(Qt::Key_4, Qt::AltModifier);
    f.typeInto("keySlope", "0.25");
    f.key(Qt::Key_A, Qt::ControlModifier);
    f.key(Qt::Key_C, Qt::ControlModifier);
    f.focusOn({CurveFocus::Kind::Value, "peak", "temperature"});
    f.key(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(f.temperature("peak").year, f.temperature().year);

    const std::string before = f.bytes();
    f.paste("Jan\t3\nFeb\twarm\n");
    QVERIFY(f.message.contains("warm"));
    QCOMPARE(f.bytes(), before);
}

void CurveKeysTest::pastesAtThePlayhead() {
    CurveFixture f;
    f.clickButton("showDayCurve");
    f.clickKey(0);
    mouse(QTest::MouseClick, f.view(), f.view()->keyPosition(1), Qt::LeftButton, Qt::ShiftModifier);
    f.key(Qt::Key_X, Qt::ControlModifier);
    f.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(f.temperature().day[1], (doc::Key{12 * 3600, -4.0}));
    QCOMPARE(f.temperature().day[3], (doc::Key{16 * 3600, -2.0}));
}

void CurveKeysTest::simplifiesWithoutChangingTheLook() {
    CurveFixture f;
    const auto wave = [](double day) { return 10 - 12 * std::cos(day / 365 * 6.283185); };
    f.workspace.edit("Import", [&](doc::Document& document) {
        doc::Track& year = doc::editRegion(document, "world")->climate["temperature"].year = {};
        for (int day = 0; day < 365; ++day) {
            year.push_back({1.0 * day, wave(day)});
        }
    });
    f.view()->setFocus();
    f.key(Qt::Key_A, Qt::ControlModifier);
    f.child<QAction>("simplifyKeys")->trigger();
    QVERIFY(f.temperature().year.size() <= 12);
    const CurveLayout layout = f.view()->curveLayout();
    for (int day = 0; day < 365; ++day) {
        QNEAR(layout.placed.at(day), wave(day), layout.plot.y.amount(2));
    }
}

void CurveKeysTest::swapsWithTheKeptCurve() {
    CurveFixture f;
    f.clickKey(2);
    f.key(Qt::Key_C);
    f.type("27");
    f.key(Qt::Key_C, Qt::ShiftModifier);
    QCOMPARE(f.bytes(), f.original);
    f.key(Qt::Key_C, Qt::ShiftModifier);
    QCOMPARE(f.level(2), 27.0);
}

void CurveKeysTest::randomDragsStayValidAndUndo() {
    CurveFixture f({600, 260});
    QRandomGenerator random(4);
    const auto anywhere = [&] { return QPoint(random.bounded(1, 599), random.bounded(-25, 215)); };
    using Kind = CurveFocus::Kind;
    for (const CurveFocus& focus : {CurveFocus{Kind::Value, "marsh", "humidity"},
                                    {Kind::Value, "world", "wind_direction"},
                                    {Kind::Value, "world", "fog_color"},
                                    {Kind::Chance, "world", "mist"},
                                    {Kind::AirMass, "marsh", "temperature"},
                                    {Kind::Response, "sway"},
                                    {Kind::ClipAmount, "siege", "pressure"}}) {
        f.focusOn(focus);
        for (int round = 0; round < 8; ++round) {
            f.clickButton(round % 4 == 3 ? "showDayCurve" : "showYearCurve");
            f.key(Qt::Key_Return);
            if (round % 3 == 2) {
                f.key(Qt::Key_A, Qt::ControlModifier);
            }
            f.key(Qt::Key_F);
            f.dragKey(random.bounded(static_cast<int>(f.view()->keys().size())), anywhere());
            QVERIFY(f.workspace.errors().empty());
            QVERIFY(*doc::readProject(f.bytes()) == f.workspace.document());
        }
    }
    QVERIFY(f.steps() > 56);
    f.workspace.undoStack().setIndex(0);
    QCOMPARE(f.bytes(), f.original);
}

ALMANAC_TEST(CurveKeysTest)
#include "curve_keys_test.moc"
