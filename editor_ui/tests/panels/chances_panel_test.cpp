#include "editor_ui/chances/chances_panel.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/tests/panels/panel_support.h"
#include "editor_ui/theme/colors.h"

#include <QLabel>
#include <QPushButton>

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::editor;
using namespace almanac::testing;

namespace {

constexpr int gameHoursColumn = 13;
constexpr int realMinutesColumn = 14;

/// Months count from 1.
struct ChancesFixture : ValleyFixture<ChancesPanel> {
    explicit ChancesFixture(QSize size = {640, 360}, doc::Document document = valleyWorld())
        : ValleyFixture(size, std::move(document)) {}

    QWidget* cells() { return panel.table().viewport(); }
    QPoint cell(const char* weather, int month) {
        return panel.table().cellPosition(weather, month);
    }
    void set(const char* weather, int month, const QByteArray& text) {
        click(cells(), cell(weather, month));
        type(text);
    }
    QString shown(const char* weather, int month) {
        return panel.table().indexAt(cell(weather, month)).data().toString();
    }
    QModelIndex index(int row, int month) { return panel.table().model()->index(row, month); }
    double share(std::size_t weather, int month) {
        return panel.sheet().rows[weather].shares[month - 1];
    }
    /// Takes hold of a block's top, and moves it by a share.
    void raise(std::size_t weather, int month, double by, Qt::KeyboardModifiers keys = {}) {
        const QRectF block = panel.chart().blockRect(weather, month - 1);
        const QPoint top = QPointF(block.center().x(), block.top()).toPoint();
        drag(&panel.chart(), top, top + QPoint(0, qRound(by / panel.chart().plot().y.perPixel())),
             Qt::LeftButton, keys);
    }
};

} // namespace

class ChancesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void typingSetsOneMonthInOneStep();
    void typingFillsTheSelection();
    void badTextAndUntouchedCellsChangeNothing();
    void anyMonthsLeaveTheOthersAlone();
    void fairWeatherIsWhatTheRuntimeLeaves();
    void aLayerCountsOnlyTheTimeThatItsWeathersGet();
    void anOverfullLayerIsMarked();
    void aDayCurveIsAveraged();
    void aShowerIsFifteenThenTwoRealMinutes();
    void inheritsUntilEditedAndAgainAfter();
    void dragsTheChart();
    void givesABlockToAWeatherThatHasNone();
    void copiesAndPastesBetweenRegions();
    void asksWhatFractionsMean();
    void followsInventedCalendarsAndEmptyProjects();
};

void ChancesPanelTest::typingSetsOneMonthInOneStep() {
    ChancesFixture f;
    f.set("rain", 7, "55");
    QCOMPARE(f.shown("rain", 7), "55");
    QCOMPARE(std::ranges::count(f.region().chances.at("rain").year, doc::Key{195, 0.55}), 1);
    QCOMPARE(f.steps(), 1);
    f.workspace.undoStack().undo();
    QCOMPARE(f.bytes(), f.original);
    QCOMPARE(f.shown("rain", 7), "29.5");
}

void ChancesPanelTest::typingFillsTheSelection() {
    ChancesFixture f;
    drag(f.cells(), f.cell("rain", 3), f.cell("heavy_snow", 4));
    f.type("7,5 %");
    for (const char* weather : {"rain", "heavy_snow"}) {
        QCOMPARE(f.shown(weather, 3) + ' ' + f.shown(weather, 4), "7.5 7.5");
    }
    QCOMPARE(f.shown("heavy_snow", 5), "20");
    f.key(Qt::Key_Delete);
    QCOMPARE(f.shown("rain", 4), "0");
    f.set("rain", 0, "12");
    QCOMPARE(f.region().chances.at("rain").year, doc::flatTrack(0.12));
}

void ChancesPanelTest::badTextAndUntouchedCellsChangeNothing() {
    ChancesFixture f;
    for (const char* text : {"often", "101", "-3"}) {
        f.set("rain", 7, text);
        QVERIFY2(f.message.contains(text), text);
    }
    f.set("rain", gameHoursColumn, "0");
    QVERIFY(f.message.contains("hours"));
    click(f.cells(), f.cell("rain", 7));
    f.key(Qt::Key_F2);
    f.type("");
    f.key(Qt::Key_5);
    f.key(Qt::Key_Escape);
    QCOMPARE(f.bytes(), f.original);
}

void ChancesPanelTest::anyMonthsLeaveTheOthersAlone() {
    Workspace workspace(valleyWorld());
    QVERIFY(rc::check([&](const std::map<std::uint8_t, std::uint8_t>& keys, std::uint8_t month,
                          std::uint8_t level) {
        workspace.edit("Keys", [&](doc::Document& document) {
            doc::Track& year =
                doc::editRegion(document, "world")->chances["rain"].year = {{300, 0.3}};
            for (const auto& [day, chance] : keys) {
                year.push_back({1.0 * day, chance / 255.0, {}, Interpolation(chance % 3)});
            }
        });
        const ChanceSheet before(workspace, "world");
        workspace.edit("Month", [&](doc::Document& document) {
            before.write(document, {{0, month % 12, level / 255.0}});
        });
        RC_ASSERT(workspace.errors().empty());
        const ChanceSheet after(workspace, "world");
        for (int each = 0; each < 12; ++each) {
            const double wanted = each == month % 12 ? level / 255.0 : before.rows[0].shares[each];
            RC_ASSERT(std::abs(after.rows[0].shares[each] - wanted) < 3e-6);
        }
    }));
}

void ChancesPanelTest::fairWeatherIsWhatTheRuntimeLeaves() {
    ChancesFixture f;
    f.set("rain", 0, "30");
    QCOMPARE(f.index(1, 0).data().toString(), "falling: none");
    QCOMPARE(f.index(1, 5).data().toString(), "50");
    // Mist takes a tenth of what is left; thunder comes only with rain.
    QCOMPARE(f.index(0, 5).data().toString(), "45");
    constexpr int samples = 20'000;
    int fair = 0;
    for (GameTime index = 0; index < samples; ++index) {
        const Sample& sample =
            f.workspace.survey().sample({.time = index * 25'237'000, .ground = false});
        fair += std::ranges::max(sample.weathers) < 0.5 ? 1 : 0;
    }
    QNEAR(1.0 * fair / samples, 0.45, 0.012);
}

void ChancesPanelTest::aLayerCountsOnlyTheTimeThatItsWeathersGet() {
    ChancesFixture f;
    f.set("rain", 0, "30");
    f.set("thunder", 0, "50");
    QNEAR(f.panel.sheet().layers.back().idle[4], 0.85, 1e-6);
}

void ChancesPanelTest::anOverfullLayerIsMarked() {
    ChancesFixture f;
    f.set("rain", 7, "90");
    QCOMPARE(f.index(1, 7).data().toString(), "0");
    QCOMPARE(f.index(1, 7).data(Qt::ForegroundRole).value<QColor>(), colors::error);
    QVERIFY(f.index(1, 1).data(Qt::ForegroundRole).value<QColor>() != colors::error);
}

void ChancesPanelTest::aDayCurveIsAveraged() {
    ChancesFixture f;
    QCOMPARE(f.shown("mist", 3), "10");
    f.set("mist", 0, "20");
    QCOMPARE(f.region().chances.at("mist").year, doc::flatTrack(0.8));
    QCOMPARE(f.region().chances.at("mist").day.size(), 2U);
    f.set("mist", 3, "40");
    QVERIFY(f.message.contains("day curve") && f.message.contains("25%"));
    QCOMPARE(f.steps(), 1);
}

void ChancesPanelTest::aShowerIsFifteenThenTwoRealMinutes() {
    ChancesFixture f;
    for (const auto& [dayMinutes, felt] : {std::pair(180.0, "15"), {24.0, "2"}}) {
        f.workspace.edit("Pace", [pace = 1440 / dayMinutes](doc::Document& document) {
            document.clock.pace = pace;
        });
        QCOMPARE(f.shown("heavy_snow", gameHoursColumn), "2");
        QCOMPARE(f.shown("heavy_snow", realMinutesColumn), felt);
    }
    f.workspace.edit("Pace", [](doc::Document& document) { document.clock.pace = 8; });
    f.set("rain", realMinutesColumn, "15 - 30");
    QCOMPARE(f.workspace.document().weathers[0].hours, (doc::Range{2, 4}));
    f.set("rain", gameHoursColumn, "1");
    QCOMPARE(f.shown("rain", realMinutesColumn), "7.5");
}

void ChancesPanelTest::inheritsUntilEditedAndAgainAfter() {
    ChancesFixture f;
    f.workspace.select({Selection::Kind::Region, "marsh"});
    QCOMPARE(f.shown("heavy_snow", 1), "20");
    f.set("heavy_snow", 1, "35");
    QCOMPARE(f.region("marsh").chances.size(), 1U);
    QCOMPARE(f.region().chances.at("heavy_snow").year, doc::flatTrack(0.2));
    QCOMPARE(f.shown("heavy_snow", 2), "20");
    f.clickButton("editChanceCurve");
    QCOMPARE(f.workspace.curveFocus(),
             (CurveFocus{CurveFocus::Kind::Chance, "marsh", "heavy_snow"}));
    f.clickButton("inheritChance");
    QCOMPARE(f.bytes(), f.original);
}

void ChancesPanelTest::dragsTheChart() {
    ChancesFixture f;
    f.clickButton("showChanceChart");
    f.raise(1, 2, 0.1);
    QNEAR(f.share(1, 2), 0.3, 0.006);
    QNEAR(f.share(1, 3), 0.2, 1e-6);
    QCOMPARE(f.steps(), 1);
    f.raise(1, 6, -0.05, Qt::ShiftModifier);
    QNEAR(f.share(1, 11), 0.15, 0.006);
    f.raise(0, 8, 0.9);
    QNEAR(f.share(0, 8) + f.share(1, 8), 1, 1e-5);

    const std::string before = f.bytes();
    const QPoint block = f.panel.chart().blockRect(0, 4).center().toPoint();
    pressAndMove(&f.panel.chart(), block, block - QPoint(0, 30));
    QVERIFY(f.bytes() != before);
    f.key(Qt::Key_Escape);
    mouse(QTest::MouseRelease, &f.panel.chart(), block - QPoint(0, 30));
    QCOMPARE(f.bytes(), before);
}

void ChancesPanelTest::givesABlockToAWeatherThatHasNone() {
    ChancesFixture f({1200, 320});
    f.set("rain", 0, "0");
    ChanceChart& chart = f.panel.chart();
    click(&chart, chart.legendRect(1).center().toPoint());
    QCOMPARE(f.panel.table().currentWeather(), std::optional<std::size_t>(1));
    click(&chart, chart.legendRect(0).center().toPoint());
    drag(&chart, chart.plot().toPixel(3.5, 0.3).toPoint(),
         chart.plot().toPixel(3.5, 0.4).toPoint());
    QNEAR(f.share(0, 4), 0.1, 0.011);
    QNEAR(f.share(1, 4), 0.2, 1e-6);
}

void ChancesPanelTest::copiesAndPastesBetweenRegions() {
    ChancesFixture f;
    f.workspace.select({Selection::Kind::Region, "marsh"});
    click(f.cells(), f.cell("rain", 11));
    f.paste("5\t6\r\n7\t8\r\n");
    QCOMPARE(f.shown("rain", 11) + f.shown("heavy_snow", 12), "58");
    drag(f.cells(), f.cell("thunder", 1), f.cell("thunder", 3));
    f.paste("9%\n");
    QCOMPARE(f.shown("thunder", 1) + f.shown("thunder", 3) + f.shown("thunder", 4), "9950");

    f.key(Qt::Key_A, Qt::ControlModifier);
    f.key(Qt::Key_C, Qt::ControlModifier);
    QVERIFY(QApplication::clipboard()->text().startsWith("\tJan\tFeb"));
    const ChanceSheet marsh = f.panel.sheet();
    f.workspace.select({Selection::Kind::Region, "peak"});
    f.key(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(f.steps(), 3);
    for (std::size_t weather = 0; weather < marsh.rows.size(); ++weather) {
        for (int month = 1; month <= 12; ++month) {
            QNEAR(f.share(weather, month), marsh.rows[weather].shares[month - 1], 3e-6);
        }
    }
    QVERIFY(!f.region("peak").chances.contains("mist"));
}

void ChancesPanelTest::asksWhatFractionsMean() {
    for (const auto& [answer, shown] : {std::pair(0, "25"), {1, "0.3"}}) {
        ChancesFixture f;
        click(f.cells(), f.cell("mist", 1));
        f.paste("\tJun\tJul\nrain\t0.25\t0.5");
        QCOMPARE(f.steps(), 0);
        QCoreApplication::processEvents();
        click(f.child<QFrame>("chanceUnit")->findChildren<QPushButton*>().at(answer));
        QTRY_COMPARE(f.shown("rain", 6), shown);
    }
}

void ChancesPanelTest::followsInventedCalendarsAndEmptyProjects() {
    ChancesFixture f;
    f.workspace.edit("Planet", [](doc::Document& document) {
        document = {};
        document.planet.emplace().months = {{"Thaw", 7}, {"=Blaze", 1}, {"Rime", 30}};
        document.weathers = {{"ash"}};
        doc::insertRegion(document, {"plain"});
    });
    QVERIFY(f.workspace.errors().empty());
    click(f.cells(), f.cell("ash", 1));
    f.paste("Rime;12\n=blaze;40");
    QCOMPARE(f.shown("ash", 1) + ' ' + f.shown("ash", 2) + ' ' + f.shown("ash", 3), "0 40 12");
    f.key(Qt::Key_A, Qt::ControlModifier);
    f.key(Qt::Key_C, Qt::ControlModifier);
    QCOMPARE(QApplication::clipboard()->text(), "\tThaw\t'=Blaze\tRime\nash\t0%\t40%\t12%\n");

    f.clickButton("showChanceChart");
    f.workspace.open({}, {});
    for (QAction* action : f.panel.actions()) {
        action->trigger();
        f.panel.repaint();
    }
    QVERIFY(f.panel.table().isHidden() && f.panel.chart().isHidden());
    QVERIFY(f.panel.minimumSizeHint().width() <= 420 && f.panel.minimumSizeHint().height() <= 140);
}

ALMANAC_TEST(ChancesPanelTest)
#include "chances_panel_test.moc"
