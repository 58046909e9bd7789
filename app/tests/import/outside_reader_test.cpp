#include "editor_ui/tests/support/fixture.h"
#include "plugins/host/import_run.h"
#include "plugins/host/problem_text.h"
#include "testing/testing.h"

#include <cmath>

namespace almanac::testing {

/// What a reader gets from Almanac when it uses nothing but almanac/plugin.h.
class OutsideReaderTest : public QObject {
    Q_OBJECT

    using Measured = plugin::records::Quantity;

    static plugin::records::Station harbour() {
        plugin::records::Station station{"Harbour", 50, 10};
        station.normals.means[Measured::Mean] = {1, 2, 5, 9, 13, 16, 18, 17, 14, 10, 5, 2};
        station.normals.means[Measured::Precipitation].fill(2);
        return station;
    }

    Result<host::Imported> imported(const plugin::records::Station& station,
                                    host::ImportRequest request = {}) const {
        const auto read = [&](const plugin::records::Source& source) {
            plugin::records::Reading reading;
            reading.station = station;
            for (const plugin::records::ColumnChoice& choice : source.columns) {
                reading.columns.push_back({1, choice.heading, {}, choice.field});
            }
            return reading;
        };
        const plugin::records::Reader reader{"own", "Own", {}, {}, read};
        request.bytes = "anything";
        request.years = 2;
        return host::runImport(m_plugins, request, &reader);
    }

    QString refusalOf(const plugin::records::Station& station) const {
        const auto result = imported(station);
        return result ? QString() : host::describe(result.problems());
    }

    host::PluginRegistry m_plugins;

private slots:
    void normalsAreFittedAndCompared() {
        const auto result = imported(harbour(), {.columns = {{"low", "TN"}}});
        QVERIFY(result && result->document && result->comparison);
        QCOMPARE(result->document->name, "Harbour");
        QCOMPARE(result->document->site.place, (Place{50, 10, 1}));
        QCOMPARE(result->columns.at(0).heading, "TN");
        const auto mean = [](const doc::Normals& of) {
            return doc::yearMean(*of.means[doc::Quantity::Mean]);
        };
        QVERIFY(std::abs(mean(result->comparison->simulated) - mean(result->comparison->record)) <
                1);
        QVERIFY(host::describe(result->notes).contains("Estimated, not measured: daily low, "));
    }

    void theClimateGoesToTheChosenRegion() {
        const auto result = imported(harbour(), {.project = sampleWorld(), .region = "marsh"});
        QVERIFY(result && result->document);
        QCOMPARE(result->regions, std::vector<std::string>{"marsh"});
        QCOMPARE(result->document->regions.size(), sampleWorld().regions.size());
        QVERIFY(doc::findRegion(*result->document, "marsh")->climate !=
                doc::findRegion(sampleWorld(), "marsh")->climate);
    }

    void aMissingSiteIsAskedFor() {
        plugin::records::Station station = harbour();
        station.latitude.reset();
        const auto asked = imported(station);
        QVERIFY(asked && !asked->document && asked->questions.size() == 1);
        QCOMPARE(asked->questions[0].key, "latitude");
        const auto answered = imported(station, {.answers = {{"latitude", "-40"}}});
        QVERIFY(answered && answered->document);
        QCOMPARE(answered->document->site.place.latitude, -40.0);
    }

    void unusableNormalsAreRefused() {
        plugin::records::Station station = harbour();
        station.normals.means[Measured::Humidity].fill(0.8);
        station.normals.means[Measured::Humidity][2] = 80;
        QVERIFY(refusalOf(station).contains("humidity is impossible in Mar."));
        station = harbour();
        station.normals.wetSpell = std::nan("");
        QVERIFY(refusalOf(station).contains("spell's length"));
        station.normals = {};
        station.normals.means[Measured::Mean].fill(std::nan(""));
        station.normals.sunHours.emplace().fill(std::nan(""));
        QVERIFY(refusalOf(station).contains("covers a year"));
    }
};

ALMANAC_TEST(OutsideReaderTest)

} // namespace almanac::testing

#include "outside_reader_test.moc"
