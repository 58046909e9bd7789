#include "app/tests/films/film_probe.h"
#include "editor_ui/film/caption.h"
#include "editor_ui/film/playback.h"
#include "runtime/journal/world.h"
#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <algorithm>

namespace almanac::app::test {

class PlaybackTest : public QObject {
    Q_OBJECT

    using Order = editor::Order;
    using Reel = editor::Reel;

    static Order orderAt(const std::string& members, const char* time = "2026-06-21T12:00") {
        std::string json = members;
        std::ranges::replace(json, '\'', '"');
        Coordinator world(testing::packOf(json));
        world.setTime(testing::timeOf(world.pack(), time));
        Order order;
        order.takeWorld(world);
        return order;
    }

private slots:
    void thunderFollowsItsStrikeAtAnyFrameRate() {
        Order order = orderAt("'regions': [{'id': 'all', 'climate': {'thunder_rate': 4, "
                              "'thunder_strength': 1, 'temperature': 20, 'wind_speed': 0}}]");
        const double pace = order.pack->model().pace;
        std::vector<Strike> strikes;
        Sampler(order.pack).strikes({}, order.from, order.from + 3 * hourMs, strikes);
        const Strike strike = std::ranges::min(strikes, {}, &Strike::thunderDelaySeconds);
        order.from = strike.time - std::llround(0.3 * pace * secondMs);
        order.hasSound = true;
        const auto seconds = static_cast<int>(strike.thunderDelaySeconds + 2);
        for (const int rate : {1, 7, 30, 60}) {
            order.reel = Reel::atPace(std::llround(seconds * pace * secondMs), pace, rate);
            editor::Playback playback(order);
            QByteArray sound;
            for (int frame = 0; frame < order.reel.frames; ++frame) {
                sound += playback.playFrame({});
            }
            QCOMPARE(secondsOfSound(sound), seconds);
            QNEAR(onsetOf(sound, 0), 0.3 + strike.thunderDelaySeconds, 0.01);
            QCOMPARE(sound.right(4), QByteArray(4, '\0'));
        }
    }

    void framesAreEvenlySpacedWhereNightsAreShort() {
        Order order =
            orderAt("'site': {'latitude': 45}, "
                    "'clock': {'day_and_night': {'day_seconds': 900, 'night_seconds': 60}}");
        order.reel = Reel::fitting(earthDayMs, 16, 30);
        editor::Playback playback(order);
        for (int frame = 0; frame <= 16; ++frame) {
            QCOMPARE(playback.coordinator()->time(), order.from + frame * earthDayMs / 16);
            QCOMPARE(playback.playFrame({}), QByteArray());
        }
    }

    void aLockedWeatherIsOnInARangeBeforeThePlayhead() {
        Order order = orderAt("'weathers': [{'id': 'mist', 'effects': {'fog': {'set': 200}}}],"
                              "'regions': [{'id': 'all', 'climate': {'temperature': -20}}]");
        const auto world = editor::Playback(order).coordinator();
        world->push(
            {.kind = Override::Kind::Force, .amount = {1}, .owner = 1, .alreadyMs = hourMs});
        order.takeWorld(*world);
        order.locksWeather = true;
        order.from -= 30 * earthDayMs;
        const auto caption = [&] {
            return editor::captionOf(order, *editor::Playback(order).coordinator(), {});
        };
        QCOMPARE(caption().date, "22 May 2026  ·  12:00");
        QCOMPARE(caption().weather, "mist  ·  -20 °C");
        order.still.fahrenheit = true;
        order.reel.isYear = true;
        QCOMPARE(caption().date, "22 May 2026");
        QVERIFY(caption().weather.endsWith("-4 °F"));
    }

    void anOrderOfEachTemplateArrivesAsItWasSent() {
        for (const doc::Template& source : doc::templates()) {
            const doc::Document document = doc::documentFrom(source);
            Coordinator world(testing::packOf(document), {.seed = 77, .story = {.season = 100}});
            Order order;
            order.takeWorld(world);
            order.takePreview(document, "a.almanac");
            order.still.level.movable = {"车", ""};
            order.still.terrain = doc::Relief{
                std::make_shared<doc::HeightGrid>(doc::HeightGrid{2, 2, {1, 2, 3, 65535}}), {5, 6}};
            const QByteArray bytes = editor::orderBytes(order);
            const std::optional<Order> read = editor::orderFrom(bytes);
            QVERIFY(read);
            QCOMPARE(read->pack->checksum(), order.pack->checksum());
            QVERIFY(read->still.level == order.still.level);
            QVERIFY(read->still.globe == order.still.globe);
            QCOMPARE(read->still.terrain->height({900, 900}),
                     order.still.terrain->height({900, 900}));
            const auto played = editor::Playback(*read).coordinator();
            QCOMPARE(played->world()->seed, Hash{77});
            QCOMPARE(played->sample({})[channel::Temperature],
                     world.sample({})[channel::Temperature]);
            QVERIFY(!editor::orderFrom(bytes.chopped(1)) && !editor::orderFrom(bytes + ' '));
        }
    }
};

ALMANAC_TEST(PlaybackTest)

} // namespace almanac::app::test

#include "playback_test.moc"
