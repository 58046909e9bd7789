#include "runtime/base/result.h"
#include "testing/testing.h"

#include <set>

namespace almanac {

static_assert(!std::is_constructible_v<Pattern, const char*>);
static_assert(!std::is_constructible_v<Message, const char*>);
static_assert(!std::is_constructible_v<Message, std::string>);

class ProblemTest : public QObject {
    Q_OBJECT

private slots:
    void onlyPatternsAreTranslatedOrFilled() {
        const Message message = "%2 has %1 at 100%"_msg("%1 days"_msg(3), std::string("50%1"));
        QCOMPARE(message.text(), "50%1 has 3 days at 100%");
        const auto bracketed = [](std::string_view english) {
            return '<' + std::string(english) + '>';
        };
        QCOMPARE(message.text(bracketed), "<50%1 has <3 days> at 100%>");
        QCOMPARE(Message::worded(std::string("Disk %1")).text(bracketed), "Disk %1");
        QVERIFY(Message().empty() && Message().text(bracketed).empty());
    }

    void aPlaceIsSpelledFromItsSteps() {
        const Location marsh = Location("regions").item(3, "marsh");
        QCOMPARE((marsh / "climate" / "a\nb").item(0).text(), "regions[marsh].climate.a?b[0]");
        QCOMPARE(Location::line(2).column(11).text(), "line 2, column 11");
        QCOMPARE((marsh / "of").followedBy(Location().column(4)).text(),
                 "regions[marsh].of, column 4");
        QCOMPARE(marsh, Location("regions").item(0, "marsh"));
    }

    void namesThatLookLikeStepsStayOneStep() {
        const Location odd = Location("regions").item(0, "a].clips[1") / "x.y";
        QCOMPARE(odd.size(), 3U);
        QVERIFY(!odd.startsWith(Location("regions").item(0, "a")) && !odd.endsWith("y"));
        QCOMPARE(odd.first(1).followedBy(odd.after(1)), odd);
        const std::set<Location> places{odd, Location("regions") / "z", Location("region"),
                                        Location("regions2")};
        QVERIFY(places.lower_bound("regions")->startsWith("regions"));
    }
};

ALMANAC_TEST(ProblemTest)

} // namespace almanac

#include "problem_test.moc"
