#include "editor_ui/curves/heat_map.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/tests/panels/curve_fixture.h"

#include <QAbstractItemView>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

using namespace almanac;
using namespace almanac::editor;
using namespace almanac::testing;

/// What the curve editor shows, and its kinds of curve.
class CurveViewsTest : public QObject {
    Q_OBJECT

private slots:
    void axesReadInMonthsAndClockTime();
    void zoomsAtTheCursorAndFrames();
    void theRulerScrubs();
    void keysAtAnOpenListOnlyPick();
    void anInheritedCurveBecomesOwnAndAGhost();
    void showsOtherRegions();
    void theBandsHoldHalfAndNineTenthsOfOtherYears();
    void editsAGradient();
    void theColorDialogPreviewsAndCancels();
    void editsAResponseAndAClip();
    void theHeatMapShowsTheRuntimesValues();
    void showsYearAndDayTogetherWithRoom();
    void survivesAnEmptyProject();
};

void CurveViewsTest::axesReadInMonthsAndClockTime() {
    const auto labels = [](const Ticks& ticks, Interval within) {
        QStringList found;
        for (const Tick& tick : ticks) {
            found << (within.contains(tick.at) ? QStringList(tick.label) : QStringList());
        }
        return found.join(' ');
    };
    QCOMPARE(labels(yearTicks({{0, 365}, {0, 500}}, Calendar()), {0, 365}),
             "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Jan");
    QCOMPARE(labels(yearTicks({{30, 34}, {0, 400}}, Calendar()), {30, 33}),
             "31 Jan 1 Feb 2 Feb 3 Feb");
    QCOMPARE(labels(dayTicks({{0, 86400}, {0, 200}}, 86400), {0, 86400}),
             "00:00 06:00 12:00 18:00 00:00");
}

void CurveViewsTest::zoomsAtTheCursorAndFrames() {
    CurveFixture f;
    f.view()->setFocus();
    const QPoint spring = f.view()->keyPosition(1);
    const QPoint summer = f.view()->keyPosition(2);
    turnWheel(f.view(), spring, 3);
    QVERIFY((f.view()->keyPosition(1) - spring).manhattanLength() <= 2);
    QVERIFY(f.view()->keyPosition(2).x() - spring.x() > 2 * (summer.x() - spring.x()));
    const QPoint zoomed = f.view()->keyPosition(1);
    drag(f.view(), {400, 100}, {350, 130}, Qt::RightButton);
    QCOMPARE(f.view()->keyPosition(1), zoomed + QPoint(-50, 30));
    f.key(Qt::Key_F);
    QCOMPARE(f.view()->keyPosition(2), summer);

    drag(f.view(), spring + QPoint(-20, 50), summer + QPoint(20, -20));
    f.key(Qt::Key_F);
    QVERIFY(f.view()->keyPosition(2).x() - f.view()->keyPosition(1).x() > f.view()->width() / 2);
    QCOMPARE(f.steps(), 0);
}

void CurveViewsTest::keysAtAnOpenListOnlyPick() {
    CurveFixture f;
    f.clickKey(1);
    auto* curves = f.child<QComboBox>("curveName");
    curves->showPopup();
    QTRY_VERIFY(curves->view()->isVisible());
    f.type("cl");
    QCOMPARE(f.workspace.curveFocus().name, "cloud_cover");
    QVERIFY(!curves->view()->isVisible());
    QVERIFY(f.view()->kept().empty());
    QCOMPARE(f.steps(), 0);
}

void CurveViewsTest::theRulerScrubs() {
    CurveFixture f;
    click(f.view(), {f.at(45.5, 0).x(), f.view()->height() - 8});
    QCOMPARE(WallClock(f.workspace.pack()).label(f.workspace.playhead().time()),
             "15 Feb 2026 12:00");
}

void CurveViewsTest::anInheritedCurveBecomesOwnAndAGhost() {
    CurveFixture f;
    f.workspace.select({Selection::Kind::Region, "marsh"});
    QVERIFY(f.view()->track()->inherits);
    QVERIFY(f.view()->ghosts().empty());
    f.dragKey(2, f.at(195, 15));
    QCOMPARE(f.temperature("marsh").year[2].level, doc::Level(15.0));
    QCOMPARE(f.temperature("marsh").day, f.temperature().day);
    QCOMPARE(f.view()->ghosts().at(0).label, "world");
    QCOMPARE(f.view()->ghosts().at(0).keys, f.temperature().year);
    f.clickButton("inheritCurve");
    QCOMPARE(f.bytes(), f.original);
}

void CurveViewsTest::showsOtherRegions() {
    CurveFixture f;
    f.clickButton("showOtherRegions");
    QCOMPARE(f.view()->ghosts().size(), 1U);
    QCOMPARE(f.view()->ghosts()[0].label, "peak");
    QVERIFY(f.view()->rect().contains(f.at(100, -12)));
}

void CurveViewsTest::theBandsHoldHalfAndNineTenthsOfOtherYears() {
    doc::Document world = valleyWorld();
    doc::editRegion(world, "world")->climate["temperature"] = {doc::flatTrack(10.0)};
    CurveFixture f({600, 260}, world);
    QTRY_VERIFY(!f.view()->spread().empty());
    std::array<double, 4> mean{};
    for (const SpreadBin& bin : f.view()->spread()) {
        for (std::size_t level = 0; level < mean.size(); ++level) {
            mean[level] += bin.levels[level] / static_cast<double>(f.view()->spread().size());
        }
    }
    constexpr int days = 4000;
    std::array<double, 4> below{};
    for (GameTime day = 0; day < days; ++day) {
        const Sample& sample =
            f.workspace.survey().sample({.time = day * 3 * earthDayMs, .ground = false});
        for (std::size_t level = 0; level < below.size(); ++level) {
            below[level] += sample[channel::Temperature] < mean[level] ? 1.0 / days : 0;
        }
    }
    QNEAR(below[0], 0.05, 0.025);
    QNEAR(below[1], 0.25, 0.04);
    QNEAR(below[2], 0.75, 0.04);
    QNEAR(below[3], 0.95, 0.025);
}

void CurveViewsTest::editsAGradient() {
    CurveFixture f;
    f.focusOn({CurveFocus::Kind::Value, "world", "fog_color"});
    const auto painted = [&](double day) {
        const QImage image = f.view()->grab().toImage();
        return image.pixelColor(QPoint(f.at(day, 0).x(), 150) * image.devicePixelRatio());
    };
    QVERIFY(painted(33).blue() > 240 && painted(210).red() > 240);
    mouse(QTest::MouseDClick, f.view(), {f.at(120, 0).x(), 150});
    f.type("#00ff00");
    f.dragKey(1, {f.at(100, 0).x(), 150});
    const doc::Key stop = f.region().climate.at("fog_color").year.at(1);
    QNEAR(stop.x, 100, 1);
    QCOMPARE(stop.level, doc::Level(doc::Color{0, 255, 0}));
    QVERIFY(painted(103).green() > 240 && painted(103).red() < 40);
}

void CurveViewsTest::theColorDialogPreviewsAndCancels() {
    CurveFixture f;
    f.focusOn({CurveFocus::Kind::Value, "world", "fog_color"});
    for (const bool accept : {false, true}) {
        showActive(f.panel, f.panel.size());
        mouse(QTest::MouseDClick, f.view(), f.view()->keyPosition(0));
        const QPointer<QColorDialog> dialog = f.panel.findChild<QColorDialog*>();
        QVERIFY(dialog);
        dialog->setCurrentColor(Qt::gray);
        dialog->setCurrentColor(Qt::white);
        QCOMPARE(f.view()->keys()[0].level, doc::Level(doc::Color{255, 255, 255}));
        // Not Return: until the display has given the dialog the focus, that adds a key.
        if (accept) {
            QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        } else {
            QTest::keyClick(dialog, Qt::Key_Escape);
        }
        QTRY_VERIFY(dialog.isNull());
        QCOMPARE(f.steps(), accept ? 1 : 0);
        QCOMPARE(f.bytes() != f.original, accept);
    }
}

void CurveViewsTest::editsAResponseAndAClip() {
    CurveFixture f;
    f.focusOn({CurveFocus::Kind::Response, "sway"});
    f.dragKey(1, f.at(5, 0.8));
    QCOMPARE(f.workspace.document().responses[0].keys[1], (doc::Key{5, 0.8}));
    f.key(Qt::Key_A, Qt::ControlModifier);
    f.key(Qt::Key_Delete);
    QCOMPARE(f.workspace.document().responses[0].keys.size(), 1U);

    f.focusOn({CurveFocus::Kind::ClipAmount, "siege", "pressure"});
    f.dragKey(1, f.at(1800, -12));
    const doc::Effect& effect = f.workspace.document().timelines[0].clips[0].effects.at("pressure");
    QCOMPARE(std::get<doc::Track>(effect.steps.at(Op::Add))[1], (doc::Key{1800, -12.0}));
}

void CurveViewsTest::theHeatMapShowsTheRuntimesValues() {
    CurveFixture f;
    f.clickButton("showHeatMap");
    HeatMap& map = f.panel.heatMap();
    const auto julyAt = [&](double hour) { return map.plot().toPixel(195.5, hour * 3600); };
    QTRY_VERIFY(map.readingAt(julyAt(15.1)));
    QNEAR(*map.readingAt(julyAt(15.1)), f.sampled(channel::Temperature, {2026, 7, 15}, 15), 0.2);
    click(&map, julyAt(15.1).toPoint());
    QVERIFY(f.workspace.playheadText().starts_with("2026-07-15T15:"));

    turnWheel(&map, julyAt(12).toPoint(), 6);
    QVERIFY(map.plot().x.values.length() < 100);
    QNEAR(*map.readingAt(julyAt(3.1)), f.sampled(channel::Temperature, {2026, 7, 15}, 3), 0.2);
    f.key(Qt::Key_F);
    QCOMPARE(map.plot().x.values.length(), 365.0);

    auto* values = f.child<QComboBox>("curveName");
    values->setCurrentIndex(values->findData("sun_elevation") + 1);
    QTest::keyClick(values, Qt::Key_Up);
    QCOMPARE(map.shown(), "sun_elevation");
    QTRY_VERIFY(map.readingAt(julyAt(12.1)));
    QNEAR(*map.readingAt(julyAt(12.1)), 90 - 47 + 21.5, 0.5);
}

void CurveViewsTest::showsYearAndDayTogetherWithRoom() {
    CurveFixture f({1200, 300});
    CurveView& day = f.panel.view(CurvePart::Day);
    QVERIFY(day.isVisible() && f.panel.view(CurvePart::Year).isVisible());
    click(&day, day.keyPosition(3));
    f.type("6");
    QCOMPARE(f.temperature().day[3].level, doc::Level(6.0));
    QVERIFY(f.panel.minimumSizeHint().width() <= 420 && f.panel.minimumSizeHint().height() <= 140);
}

void CurveViewsTest::survivesAnEmptyProject() {
    CurveFixture f;
    f.clickKey(1);
    f.workspace.open({}, {});
    QVERIFY(!f.view()->track());
    drag(f.view(), {50, 50}, {200, 100});
    turnWheel(f.view(), {100, 100}, 1);
    for (QAction* action : f.panel.actions()) {
        action->trigger();
        f.panel.repaint();
    }
    QCOMPARE(f.steps(), 0);
}

ALMANAC_TEST(CurveViewsTest)
#include "curve_views_test.moc"
