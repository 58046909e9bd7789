#include "authoring/compile/compile.h"
#include "authoring/report/pages.h"
#include "authoring/statistics/find.h"
#include "authoring/tests/projects.h"
#include "testing/testing.h"

#include <QXmlStreamReader>

#define QCLOSE(actual, expected, within)                                                           \
    QVERIFY2(std::abs((actual) - (expected)) <= (within), qPrintable(QString::number(actual)))

namespace almanac::doc {

using namespace test;

class StatisticsTest : public QObject {
    Q_OBJECT

    /// Rain of 2 mm/h for a fifth of the time, and in the marsh fog at a quarter of the dawns.
    static Document wetWorld() {
        return project(
            "'clock': {'start': '2026-01-01T00:00'}, 'weathers': [{'id': 'rain', 'hours': [2, 2],"
            " 'fade_minutes': 1, 'effects': {'precipitation': {'set': 2}}}, {'id': 'thunder',"
            " 'during': ['rain']}, {'id': 'mist', 'effects': {'fog': {'set': 9}}}], 'regions':"
            " [{'id': 'world', 'chances': {'rain': 0.2, 'thunder': 0.5}, 'climate': {'wind_speed': "
            "4,"
            " 'wind_direction': 268, 'temperature': {'year': [['01-15', -10], ['07-15', 20]],"
            " 'day': [['03:00', -3], ['15:00', 3]]}}}, {'id': 'marsh', 'priority': 1,"
            " 'blend_distance': 50, 'shape': {'sphere': {}}, 'chances': {'mist': {'year': 0.25, "
            "'day':"
            " [['sunrise-03:00', 0], ['sunrise-02:00', 1], ['sunrise+02:00', 1], ['sunrise+03:00',"
            " 0]]}}}]");
    }

    /// Rain on 1 and 2 March only, every year.
    static Document scriptedWorld() {
        return project(
            "'clock': {'start': '2026-01-01T00:00'}, 'weathers': [{'id': 'shower',"
            " 'effects': {'precipitation': {'set': 3}}}], 'timelines': [{'id': 't', 'start':"
            " '2026-03-01T23:00', 'yearly': true, 'clips': [{'length': 7200, 'force':"
            " 'shower'}]}]");
    }

    static std::optional<double> figure(const Document& document, const Target& target) {
        return measureTarget(must(buildPack(document)), target).figure;
    }

    static ProjectDiff compared(const std::function<void(Document&)>& edit) {
        Document after = wetWorld();
        edit(after);
        return must(compareProjects(wetWorld(), after, 1));
    }

private slots:
    void reportOfAKnownClimate() {
        const Report report = makeReport(must(buildPack(wetWorld())),
                                         {.regions = {"world"}, .years = 6, .playMinutes = 2});
        const RegionReport& region = report.regions.at(0);
        const ClimateStatistics& climate = region.climate;
        QCOMPARE(region.spot.sampler().regionWeight(1, region.spot.position), 0);
        QCLOSE(climate.months[6].temperature.mean(), 19.8, 0.2);
        QCLOSE(climate.months[6].high.mean() - climate.months[6].low.mean(), 6, 0.05);
        QCLOSE(climate.yearlyPrecipitation(), 0.2 * 2 * 8766, 120);
        QCLOSE(climate.wetDaysAYear(), 365 * (1 - std::pow(0.8, 13)), 10);
        QCLOSE(climate.wind.shares[12][1], 1, 1e-9);
        QCLOSE(region.authoredShares[0], 0.2, 1e-9);
        QCLOSE(region.authoredShares[1], 0.1, 1e-9);
        QCLOSE(region.spells[0].share, 0.2, 0.01);
        QCLOSE(region.spells[1].share, 0.1, 0.01);
        QCOMPARE(region.spells[2].share, 0);
        QCLOSE(region.spells[0].hours.mean(), 2 / 0.8, 0.1); // Neighbouring slots join.
        QCLOSE(region.spells[0].shortHours, 2, 0.05);
        QCLOSE(region.anySession.gameHours, 2, 1e-6);
        QCLOSE(region.anySession.weathers[0], 1 - 0.8 * 0.8, 0.1);
        QCLOSE(region.anySession.falling, region.anySession.weathers[0], 0.02);
        const SnowSeason snow = climate.snowSeason().value();
        // The first snow falls in mid-October, and the thaw runs from late March.
        QCLOSE(snow.first, 300, 15);
        QCLOSE(snow.last, 140, 55);
    }

    void gameTimeAgainstFeltTime() {
        for (const auto& [dayMinutes, felt] : {std::pair(180, "15 min"), std::pair(24, "2 min")}) {
            Document document = scriptedWorld();
            document.clock.pace = 1440.0 / dayMinutes;
            const Report report = makeReport(must(buildPack(document)), {.years = 2, .seeds = 1});
            const std::vector<std::string> row =
                reportPage(report).sections[0].cards[4].table.rows[0];
            QCOMPARE(row,
                     (std::vector<std::string>{"shower", "1", "2 h", "2 h", "2 h", "2 h", felt}));
            QCOMPARE(report.regions[0].climate.dryDays.longest(), 363);
            QVERIFY(!report.regions[0].climate.snowSeason());
        }
    }

    void playFollowsTheLengthsOfDayAndNight() {
        Document document = scriptedWorld();
        document.clock.dayAndNight = DayAndNight{1200, 60};
        Sampler sampler(must(buildPack(document)));
        const GameTime midnight = sampler.pack().model().start;
        QCLOSE(1.0 * (afterPlaying(sampler, midnight, 20) - midnight) / hourMs, 15.2 / 3, 0.1);
        QCLOSE(1.0 * (afterPlaying(sampler, midnight, 1260) - midnight) / hourMs, 24, 0.1);
    }

    void targetsMeasure() {
        const Target dawns{"fog", "marsh", Measure::PercentOfDays, "fog > 4", Moments::Dawn};
        QCLOSE(*figure(wetWorld(), dawns), 25, 2.5);
        QCOMPARE(*figure(wetWorld(), {"", "world", dawns.measure, dawns.of, dawns.at}), 0);
        QCLOSE(*figure(wetWorld(),
                       {"", "", Measure::Mean, "temperature", {}, "month = jul", {}, {}, 1}),
               19.8, 0.2);
        QCLOSE(*figure(wetWorld(),
                       {"", "", Measure::Lowest, "temperature", Moments::Midnight, "", {}, {}, 1}),
               -12.1, 0.2);
        const auto scripted = [](Measure measure, const char* of) {
            return *figure(scriptedWorld(), {.measure = measure, .of = of, .years = 2});
        };
        QCLOSE(scripted(Measure::LongestDays, "precipitation = 0"), 365 - 2.0 / 24, 0.01);
        QCLOSE(scripted(Measure::MeanHours, "weather.shower"), 2, 0.01);
        QCOMPARE(scripted(Measure::TimesAYear, "weather.shower"), 1);
        QCOMPARE(scripted(Measure::YearlyTotal, "rain"), 6);
        QCOMPARE(scripted(Measure::Highest, "rain"), 3);
        QCOMPARE(scripted(Measure::PercentOfDays, "rain > 0"), 200.0 / 365);
        QCOMPARE(scripted(Measure::PercentOfTime, "rain > 0"), 200.0 / 8760);
    }

    void seasonsAreThoseOfTheHemisphere() {
        Document document = scriptedWorld();
        const Target target{"", "", Measure::Lowest, "month", Moments::Noon, "season = summer", {},
                            {}, 1};
        QCOMPARE(*figure(document, target), 6);
        document.site.place.latitude = -40;
        QCOMPARE(*figure(document, target), 1);
    }

    void aTargetWithNothingToMeasureIsMissed() {
        const std::vector targets{Target{"a", "", Measure::Mean, "rain", {}, "fog > 1", {}, 5, 1},
                                  Target{"b", "", Measure::YearlyTotal, "rain", {}, "", {}, 5, 1},
                                  Target{"c", "", Measure::YearlyTotal, "rain", {}, "", 6, 6, 1}};
        QCOMPARE(
            describeAll(missedTargets(measureTargets(must(buildPack(scriptedWorld())), targets))),
            "targets[a].among: No moment meets this, so nothing was measured. Widen the "
            "condition.\ntargets[b]: The target is missed: it measures 6 mm, above 5 mm. Change "
            "the climate, or the target.\n");
    }

    void findsMomentsToTheSecond() {
        const Spot spot = spotIn(must(buildPack(wetWorld())), "marsh");
        const Period year = yearsAt(spot, 1);
        const auto condition =
            must(Condition::read("fog > 5 and sun_elevation < 5", Vocabulary(*spot.pack)));
        Sampler sampler = spot.sampler();
        const auto holds = [&](GameTime time) {
            const Sample& sample = sampler.sample({time, spot.position, 0, false});
            return sample[channel::Fog] > 5 && sample[channel::SunElevation] < 5;
        };
        const std::vector<Match> matches =
            findMoments(spot, condition, year.start(), year.end(), 6);
        QCOMPARE(matches.size(), 6U);
        GameTime time = year.start();
        for (const Match& match : matches) {
            for (; time < match.start; time += 5 * minuteMs) {
                QVERIFY(!holds(time));
            }
            QVERIFY(!holds(match.start - secondMs) && holds(match.start));
            QVERIFY(holds(match.end - secondMs) && !holds(match.end));
            time = (match.end / (5 * minuteMs) + 1) * 5 * minuteMs;
        }
        int asked = 0;
        const auto never = must(Condition::read("fog > 99", Vocabulary(*spot.pack)));
        QVERIFY(findMoments(spot, never, year.start(), year.end(), 1, [&](double) {
                    return ++asked < 9;
                }).empty());
        QCOMPARE(asked, 9);
    }

    void findsJustTheSeedsWithADryDay() {
        Spot spot = spotIn(must(buildPack(wetWorld())), "");
        const GameTime from = spot.pack->model().start;
        const auto dry = must(Condition::read("not weather.rain", Vocabulary(*spot.pack)));
        const std::vector<SeedMatch> found =
            findSeeds(spot, dry, {from, from + earthDayMs, true, 100, 100});
        QVERIFY(!found.empty());
        for (spot.seed = 1; *spot.seed <= 100; ++*spot.seed) {
            const std::vector<Spell> spells = spot.sampler().forecast({}, from, from + earthDayMs);
            QCOMPARE(std::ranges::count(found, *spot.seed, &SeedMatch::seed) > 0,
                     std::ranges::count(spells, 0U, &Spell::weather) == 0);
        }
    }

    void raisingAChanceMovesNoSpell() {
        const ProjectDiff comparison = compared([](Document& after) {
            editRegion(after, "marsh")->chances["rain"] = {flatTrack(0.3)};
        });
        QCOMPARE(comparison.regions.size(), 1U);
        const FigureChange& rain = comparison.regions[0].figures.at(0);
        QCOMPARE(comparison.regions[0].region + ' ' + rain.name, "marsh rain");
        QCLOSE(rain.before, 20, 2);
        QCLOSE(rain.after, 30, 2);
        const SpellChange& spells = comparison.regions[0].spells.at(0);
        QVERIFY(spells.gone == 0 && spells.added > 100 && comparison.movedWeathers().empty());
        QCOMPARE(comparison.edits, (std::vector<FileEdit>{{FileEdit::Kind::Added,
                                                           Location("regions").item(0, "marsh") /
                                                               "chances" / "rain"}}));
    }

    void anotherSeedMovesSpellsAndNoFigure() {
        const ProjectDiff comparison = compared([](Document& after) { after.seed = 5; });
        QCOMPARE(comparison.movedWeathers(), (std::vector<std::string>{"mist", "rain", "thunder"}));
        QVERIFY(comparison.regions.at(0).figures.empty());
    }

    void aSeasonThatShiftsIsNamedByItsMonth() {
        const ProjectDiff comparison = compared([](Document& after) {
            Track& year = editRegion(after, "world")->climate["temperature"].year;
            std::swap(year[0].level, year[1].level);
        });
        const auto& figures = comparison.regions.at(0).figures;
        const auto change = std::ranges::find(figures, "temperature", &FigureChange::name);
        QVERIFY(change != figures.end() && !change->month.empty());
        QCLOSE(std::abs(change->after - change->before), 29.6, 0.5);
    }

    void namesStayTextInChartsAndPages() {
        Document document = documentFrom(*std::ranges::find(templates(), "alien", &Template::name));
        document.name = "<script>alert('&')</script>";
        document.planet->months[0].name = "<b>&\"";
        const Page page =
            reportPage(makeReport(must(buildPack(document)), {.years = 1, .seeds = 2}));
        const QString html = QString::fromStdString(pageHtml(page));
        QVERIFY(!html.contains("<script") && !html.contains("<b>&") && !html.contains("nan"));
        QVERIFY(html.contains("&#60;script&#62;") && !html.contains("src=") &&
                !html.contains("url("));
        for (const Card& card : page.sections.back().cards) {
            QXmlStreamReader reader(QByteArray::fromStdString(card.chart));
            QVERIFY(reader.readNextStartElement());
            reader.skipCurrentElement();
            QVERIFY2(!reader.hasError(), card.title.c_str());
        }
    }
};

ALMANAC_TEST(StatisticsTest)

} // namespace almanac::doc

#include "statistics_test.moc"
