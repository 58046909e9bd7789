#include "editor_ui/tests/timeline/timeline_fixture.h"

#include "editor_ui/theme/colors.h"

namespace almanac::testing {

struct SpellFixture : TimelineFixture {
    SpellFixture() : TimelineFixture(summerWorld()) {
        const std::size_t index = *workspace.pack()->findWeather("rain");
        rain = *workspace.survey().nextSpell({}, index, at("2026-07-01"), at("2026-09-01"));
        sheet.frame({rain.start - 12 * hourMs, rain.end + 12 * hourMs});
        settle();
    }

    GameTime middle() const { return (rain.start + rain.end) / 2; }
    QPoint onRain() const { return view.pointAt("weather.precipitation", middle()); }

    Spell rain;
};

class SpellsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void theSurveyIsWhatTheRuntimeSays() {
        TimelineFixture f(summerWorld());
        f.key(Qt::Key_A);
        f.settle();
        const editor::Survey& survey = f.sheet.survey();
        QCOMPARE(survey.natural,
                 f.workspace.survey().naturalSpells({}, survey.cells.from, survey.cells.to()));
        QCOMPARE(survey.played,
                 f.workspace.survey().forecast({}, survey.cells.from, survey.cells.to()));
        const editor::SurveyGraph& graph = survey.graphs.at("temperature");
        for (const int cell : {20, 200}) {
            const double reading =
                f.workspace.survey().sample({survey.cells.at(cell + 0.5)})[channel::Temperature];
            QVERIFY(graph.low[cell] <= reading && reading <= graph.high[cell]);
            QVERIFY(graph.high[cell] - graph.low[cell] > 1);
        }
    }

    void drawsDayNightAndSpells() {
        SpellFixture f;
        const GameTime noon = f.workspace.survey().sky().noon(f.sheet.clock().site(), f.middle());
        f.sheet.frame({noon - earthDayMs, noon + earthDayMs});
        f.settle();
        const QImage picture = f.view.grab().toImage();
        QVERIFY(qGray(picture.pixel(f.view.pointAt("markers", noon))) > 140);
        QVERIFY(qGray(picture.pixel(f.view.pointAt("markers", noon + 12 * hourMs))) < 40);
        const QPoint end = f.view.pointAt("weather.precipitation", f.rain.end);
        QNEAR(picture.pixelColor(end + QPoint(-4, 6)).hue(),
              editor::colors::ofItem(f.rain.weather).hue(), 4);
    }

    void followsEditsAndTheProbe() {
        TimelineFixture f;
        const auto warmest = [&] {
            f.settle();
            return std::ranges::max(f.sheet.survey().graphs.at("temperature").high);
        };
        QVERIFY(warmest() > 10);
        f.workspace.setProbe({-900, 0, 0});
        const double peak = warmest();
        QVERIFY(peak < 0);
        f.workspace.edit("Warm", [](doc::Document& document) {
            doc::editRegion(document, "peak")->climate["temperature"].year = doc::flatTrack(18.0);
        });
        QNEAR(warmest(), peak + 30, 1e-6);
    }

    void daylightFollowsTheSite() {
        TimelineFixture f;
        QVERIFY(f.sheet.survey().days.size() >= 6);
        f.workspace.edit("Move",
                         [](doc::Document& document) { document.site.place.latitude = -80; });
        f.settle();
        QVERIFY(f.sheet.survey().days.empty());
    }

    void graphsAreChosenFromAMenu() {
        TimelineFixture f;
        f.chooseFrom("graphsButton", {"Haze", "Fog colour"});
        f.chooseAt(f.point("graph.temperature", "2026-06-05"), {"Hide this graph"});
        f.settle();
        QVERIFY(f.view.lane("graph.temperature") == nullptr);
        const QPoint where = f.point("graph.fog_color", "2026-06-06");
        QCOMPARE(f.view.grab().toImage().pixelColor(where).green(), 0);
    }

    void aPinnedSpellOutlastsTheSeed() {
        SpellFixture f;
        const double rising = f.strength("rain", f.rain.start + 5 * minuteMs);
        f.chooseAt(f.onRain(), {"Pin this spell as a clip"});
        QCOMPARE(f.timeline("pinned").clips.at(0).force, "rain");
        for (int tries = 0; tries < 5; ++tries) {
            shortcut(&f.panel, Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(f.strength("rain", f.middle()), 1);
            QVERIFY(f.strength("rain", f.rain.start + 5 * minuteMs) >= rising - 0.01);
        }
    }

    void aSpellThatTheViewCutsOffIsPinnedWhole() {
        SpellFixture f;
        f.sheet.frame({f.middle() - minuteMs, f.middle() + minuteMs});
        f.settle();
        click(&f.view, f.onRain());
        f.key(Qt::Key_P);
        const doc::Clip& clip = f.timeline("pinned").clips.at(0);
        QNEAR(clip.length - (clip.fadeIn + clip.fadeOut) / 2, (f.rain.end - f.rain.start) / 1000.0,
              2);
    }

    void aForbiddenSpellGoesAndNoOtherDoes() {
        SpellFixture f;
        const auto rains = [&] {
            auto spells = f.workspace.survey().forecast({}, f.at("2026-06-01"), f.at("2026-09-10"));
            std::erase_if(spells,
                          [&](const Spell& spell) { return spell.weather != f.rain.weather; });
            return spells;
        };
        std::vector<Spell> expected = rains();
        QCOMPARE(std::erase(expected, f.rain), 1);
        click(&f.view, f.onRain());
        f.key(Qt::Key_X);
        QCOMPARE(rains(), expected);
        for (const GameTime time :
             {f.rain.start - 10 * minuteMs, f.middle(), f.rain.end + 10 * minuteMs}) {
            QCOMPARE(f.strength("rain", time), 0);
        }
    }

    void anotherSeedChangesThePreviewUntilItIsKept() {
        TimelineFixture f;
        const std::vector<Spell> before = f.sheet.survey().natural;
        f.chooseFrom("seedButton", {"Try another seed"});
        f.settle();
        const std::vector<Spell> tried = f.sheet.survey().natural;
        QVERIFY(tried != before);
        QCOMPARE(f.bytes(), f.original);
        QCOMPARE(f.child<QToolButton>("seedButton")->text(), "1");

        f.chooseFrom("seedButton", {"Keep this seed in the project"});
        f.settle();
        QCOMPARE(f.workspace.document().seed, 1);
        QCOMPARE(f.sheet.survey().natural, tried);
        f.workspace.undoStack().undo();
        f.settle();
        QCOMPARE(f.sheet.survey().natural, before);
    }

    void aLockedWeatherIsOnlyInThePreview() {
        TimelineFixture f(summerWorld());
        const std::size_t blizzard = *f.workspace.pack()->findWeather("blizzard");
        f.chooseFrom("lockButton", {"blizzard"});
        f.clickButton("nextDay");
        QCOMPARE(f.workspace.coordinator()->observed().weathers[blizzard], 1);
        QCOMPARE(f.steps(), 0);
        f.chooseFrom("lockButton", {"Unlock the weather"});
        QCOMPARE(f.workspace.coordinator()->observed().weathers[blizzard], 0);
    }

    void survivesAnotherProjectAndAnEmptyOne() {
        TimelineFixture f(summerWorld());
        click(&f.view, f.clipRect("boss_storm").center());
        for (const doc::Document& next : {templateWorld("alien"), doc::Document()}) {
            f.workspace.open(next, {});
            QVERIFY(!f.view.grab().isNull());
            f.settle();
            QVERIFY(f.sheet.clips().empty());
            QVERIFY(f.sheet.scale().values.contains(static_cast<double>(f.sheet.now())));
            QCOMPARE(f.sheet.survey().pack->checksum(), f.workspace.pack()->checksum());
        }
    }
};

ALMANAC_TEST(SpellsTest)

} // namespace almanac::testing

#include "spells_test.moc"
