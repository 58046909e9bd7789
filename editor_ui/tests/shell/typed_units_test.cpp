#include "authoring/edits/refit.h"
#include "editor_ui/chances/chance_paste.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/units/amounts.h"
#include "testing/testing.h"

#include <QSignalSpy>
#include <rapidcheck.h>

namespace almanac::editor {

using namespace testing;

class TypedUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { without3d(); }
    void cleanup() { QSettings().clear(); }

    void readsAnyUnitOfTheKind_data() {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("amount");
        const auto row = [](const char* text, const char* unit, double amount) {
            QTest::newRow(text) << unit << amount;
        };
        row("12 km", "m", 12000);
        row("-1,5km", "cm", -150000);
        row("5 ft 6 in", "m", 1.6764);
        row("5'6\"", "m", 1.6764);
        row("2 Miles", "m", 3218.688);
        row("3 m", "units", 6);
        row("8 units", "m", 4);
        row("1.2公里", "单位", 2400);
        row("1e3 mm", "m", 1);
        row("40 min", "s", 2400);
        row("1h30m", "min", 90);
        row("2 days", "h", 20);
        row("3 weeks", "days", 21);
        row("1 yr.", "天", 100);
        row("1小时30分钟", "分钟", 90);
        row("36 km/h", "m/s", 10);
        row("10 knots", "m/s", 18520.0 / 3600);
        row("60 miles per hour", "mph", 60);
        row("68 °F", "°C", 20);
        row("32F", "°C", 0);
        row("273.15 K", "°F", 32);
        row("２０℃", "°F", 68);
        row("21°", "°C", 21);
        row("3.6 °F/1000 ft", "°C/km", 2 / 0.3048);
        row("1 in/°F/day", "mm/°C/day", 45.72);
        row("0.5 turns", "°", 180);
        row("-51°30′", "°", -51.5);
        row("20%", "×", 0.2);
        row("6 oktas", "%", 75);
        row("2 h/s", "×", 7200);
        row("1 in/h", "mm/h", 25.4);
        row("30 mm/day", "mm/h", 3);
        row("30 an hour", "/min", 0.5);
        row("0.004/m", "/km", 4);
        row("5 %/s", "/s", 0.05);
        row("101.3 kPa", "hPa", 1013);
        row("760 mmHg", "hPa", 1013.250144354);
        row("2 klx", "lux", 2000);
        row("7 grains/m³", "grains/m³", 7);
    }

    void readsAnyUnitOfTheKind() {
        QFETCH(QString, unit);
        QFETCH(double, amount);
        const Measures tenHourDays{36000, 100, 4, 0.5};
        const auto read = readAmount(QTest::currentDataTag(), {unit}, tenHourDays);
        QVERIFY2(read, qPrintable(unitRefusal(QTest::currentDataTag(), {unit})));
        QNEAR(*read, amount, 1e-9 * (1 + std::abs(amount)));
    }

    void aChangeOfTemperatureHasNoOffset() {
        QCOMPARE(readAmount("9 °F", ShownUnit{"°C"}.difference()), 5.0);
        QCOMPARE(readAmount("5 K", ShownUnit{"°F", 1.8, 32}.difference()), 5.0);
        QCOMPARE(readAmount("5 C", {"°F", 1.8, 32}), 5.0);
    }

    void refusesAnotherKindWithAReasonAndWhatIsUnclear() {
        for (const auto& [text, unit, reason] :
             {std::array{"12 km", "min", "is a length, but this takes a duration"},
              {"40 min", "m", "is a duration, but this takes a length"},
              {"5 mm/h", "m/s", "is a rate of precipitation, but this takes a speed"},
              {"3 °C", "°", "is a temperature, but this takes an angle"},
              {"50%", "", "this takes a plain number"},
              {"4 cubits", "m", "no unit that Almanac knows"}}) {
            QVERIFY2(!readAmount(text, {unit}), text);
            QVERIFY2(unitRefusal(text, {unit}).contains(reason), text);
        }
        for (const char* text : {"", "km", "1,500 m", "1 km 5", "1 2 km", "3 km 2 h", "1..2 m",
                                 "5-2", "--1 m", "1/2 m", "1 m/", "1e999 km", "nan"}) {
            QVERIFY2(!readAmount(text, {"m"}), text);
        }
    }

    void whatIsShownReadsBackInAnyOtherUnit() {
        QVERIFY(rc::check([] {
            using Kind = std::vector<const char*>;
            const Kind kind =
                *rc::gen::element(Kind{"m", "km", "ft", "nmi", "units"}, Kind{"°C", "°F", "K"},
                                  Kind{"m/s", "mph", "kn", "km/h"});
            const ShownUnit one{*rc::gen::elementOf(kind)};
            const ShownUnit other{*rc::gen::elementOf(kind)};
            const double amount = *rc::gen::inRange(-9999, 9999) / 8.0;
            const auto text = [](double number, const ShownUnit& unit) {
                return QString::number(number, 'g', 15) + unit.symbol;
            };
            const double there = readAmount(text(amount, one), other).value();
            RC_ASSERT(std::abs(readAmount(text(there, other), one).value() - amount) < 1e-7);
        }));
    }

    void aRangeOfSpellsTakesUnits() {
        QVERIFY(readRange("30 min - 2 h", {"h"}, {}) == (doc::Range{0.5, 2}));
        QVERIFY(readRange("1-2 days", {"h"}, {}) == (doc::Range{24, 48}));
        QVERIFY(!readRange("1-2 km", {"h"}, {}));
    }

    void theInspectorTakesThem_data() {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<double>("stored");
        const auto row = [](const char* place, const QByteArray& typed, double stored) {
            QTest::newRow(place) << typed << stored;
        };
        row("regions[marsh].shape.sphere.radius", "12 km", 1'200'000);
        row("regions[marsh].shape.sphere.center", "3 ft", 91.44);
        row("regions[marsh].settings.sleet_range", "9 F", 5);
        row("regions[marsh].settings.snow_threshold", "41 F", 5);
        row("regions[marsh].climate.dustfall", "35%", 0.35);
        row("regions[marsh].climate.pressure", "1 bar", 1000);
        row("regions[coast].shape.box.yaw", "0.25 turn", 90);
        row("weathers[rain].hours", "40 min", 0.666666666667);
        row("site.elevation", "0.2 km", 200);
        row("clock.pace", "2 min/s", 120);
    }

    void theInspectorTakesThem() {
        QFETCH(QByteArray, typed);
        QFETCH(double, stored);
        Editor it;
        doc::Document unreal = sampleWorld();
        doc::changeSpace(unreal, {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY});
        it.workspace.open(unreal, {});
        const QString place = QTest::currentDataTag();
        it.workspace.showPlace(placeAt(place.toStdString()));
        const auto field = [&] {
            return shown<NumberField>(formRow(&it.window, place.section("].", -1)));
        };
        const QSignalSpy messages(&it.workspace, &Workspace::message);
        typeInto(field(), "5 lux");
        QVERIFY(messages.size() == 1 && messages[0][0].toString().contains("an amount of light"));
        typeInto(field(), typed);
        QTRY_COMPARE(field()->value(), stored);
        QCOMPARE(it.workspace.undoStack().count(), 1);
    }

    void theOtherPanelsTakeThem() {
        Editor it;
        typeInto(shown<QLineEdit>(&it.window, "speedField"), "1 day/min");
        QCOMPARE(it.workspace.playhead().speed(), 1440.0);
        it.run("Probe");
        typeInto(shown<NumberField>(&it.window, "probeX"), "1.2 km");
        QCOMPARE(it.workspace.probe().x, 1200.0);
        it.workspace.showPlace(placeAt("targets[no_drought].at_most"));
        typeInto(shown<NumberField>(formRow(&it.window, "at_most")), "3 weeks");
        QCOMPARE(doc::findById(it.workspace.document().targets, "no_drought")->atMost, 21.0);
    }
};

ALMANAC_TEST(TypedUnitsTest)

} // namespace almanac::editor

#include "typed_units_test.moc"
