#include "runtime/pack/envelope.h"
#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::testing;

class SavedGameTest : public QObject {
    Q_OBJECT

private slots:
    void aLoadedGameEqualsAnUnbrokenRun();
    void fiveOverridesTakeUnderAKilobyte();
    void aFadeIsSavedHalfway();
    void handlesOutlastASave();
    void anOldSaveMeetsNewContent();
    void damagedBytesAreRefusedAndChangeNothing();
    void aNewerFormatIsNamed();
};

namespace {

/// Five overrides with spheres, some time after their rain began.
Coordinator busyGame() {
    Coordinator game(templatePack("sample"));
    game.teleportObserver({1 / 3.0, 1.7, 1 / 7.0});
    for (int index = 1; index <= 5; ++index) {
        Override what = overrideOf(channel::Precipitation, index / 3.0, 77.7);
        what.owner = 0x7ffd'1234'5678 + static_cast<std::uint64_t>(index);
        what.sphere = {{index * 33.3, 0.1, 0.7}, 80.1, 9.9};
        game.push(what);
        game.advance(realSeconds(11.1));
    }
    return game;
}

std::string twoTimelines(bool both) {
    const std::string fog =
        R"({"id": "fog", "clips": [{"hold": true, "effects": {"fog": {"set": 6}}}]})";
    const std::string hot =
        R"({"id": "hot", "clips": [{"hold": true, "effects": {"temperature": {"set": 40}}}]})";
    return R"("timelines": [)" + (both ? fog + "," + hot : hot) + "]";
}

} // namespace

void SavedGameTest::aLoadedGameEqualsAnUnbrokenRun() {
    Coordinator unbroken = busyGame();
    unbroken.setRegionEnabled(*unbroken.findRegion("coast"), false);
    unbroken.setSite({.latitude = 50});
    unbroken.push(overrideOf(channel::WindSpeed, 12, 3));
    unbroken.holdTimeOfDay();
    unbroken.advance(realSeconds(7.77));
    unbroken.releaseTimeOfDay(realSeconds(500));

    Coordinator loaded(templatePack("sample"), {.seed = 99});
    QVERIFY(orFail(loaded.load(unbroken.save())).empty());
    for (int step = 0; step < 48 * 6; ++step) {
        QVERIFY(loaded.observed() == unbroken.observed());
        QVERIFY(loaded.windDrift() == unbroken.windDrift());
        loaded.advance(realSeconds(10));
        unbroken.advance(realSeconds(10));
        QVERIFY(std::ranges::equal(loaded.events(), unbroken.events()));
    }
    QCOMPARE(loaded.save(), unbroken.save());
}

void SavedGameTest::fiveOverridesTakeUnderAKilobyte() {
    const std::size_t size = busyGame().save().size();
    QVERIFY2(size < 1000, qPrintable(QString::number(size)));
}

void SavedGameTest::aFadeIsSavedHalfway() {
    const PackPtr pack = packOf(R"("name": "Dry")");
    Coordinator game(pack);
    game.push(overrideOf(channel::Rain, 1, 60));
    game.advance(realSeconds(30));
    Coordinator lateJoiner(pack);
    QVERIFY(lateJoiner.load(game.save()));
    QCOMPARE(lateJoiner.observed()[channel::Rain], 0.5);
    lateJoiner.advance(realSeconds(30));
    QCOMPARE(lateJoiner.observed()[channel::Rain], 1.0);
}

void SavedGameTest::handlesOutlastASave() {
    const PackPtr pack = packOf(R"("name": "Dry")");
    Coordinator game(pack);
    const Handle first = game.push(overrideOf(channel::Fog, 1, 1));
    const Handle second = game.push(overrideOf(channel::Fog, 2, 1));
    game.advance(realSeconds(5));
    game.release(first);
    Coordinator loaded(pack);
    QVERIFY(loaded.load(game.save()));
    QCOMPARE(loaded.overrides().size(), 2U);
    QVERIFY(loaded.release(second));
    loaded.advance(realSeconds(1));
    QVERIFY(loaded.overrides().empty());
    QCOMPARE(loaded.observed()[channel::Fog], 0.0);
    QVERIFY(loaded.push(overrideOf(channel::Fog, 3)) > second);
}

void SavedGameTest::anOldSaveMeetsNewContent() {
    Coordinator old(packOf(twoTimelines(true)));
    old.push({.kind = Override::Kind::Timeline, .target = 0});
    old.push({.kind = Override::Kind::Timeline, .target = 1});
    old.advance(realSeconds(1));

    Coordinator patched(packOf(twoTimelines(false)));
    const std::vector<std::string> warnings = orFail(patched.load(old.save()));
    QCOMPARE(warnings.size(), 1U);
    QVERIFY(warnings.front().find("timeline \"fog\"") != std::string::npos);
    QCOMPARE(patched.observed()[channel::Temperature], 40.0);
    QCOMPARE(patched.observed()[channel::Fog], 6.0);
    patched.advance(realSeconds(2.5));
    QCOMPARE(patched.observed()[channel::Fog], 3.0);
    patched.advance(realSeconds(2.5));
    QCOMPARE(patched.observed()[channel::Fog], 0.0);
}

void SavedGameTest::damagedBytesAreRefusedAndChangeNothing() {
    const std::vector<std::uint8_t> good = busyGame().save();
    Coordinator game(templatePack("sample"));
    const std::vector<std::uint8_t> before = game.save();
    for (std::size_t index = 0; index < good.size(); ++index) {
        QVERIFY(!game.load(std::span(good).first(index)));
        std::vector<std::uint8_t> changed = good;
        changed[index] ^= 0x10U;
        QVERIFY(!game.load(changed));
    }
    QCOMPARE(game.save(), before);
}

void SavedGameTest::aNewerFormatIsNamed() {
    Coordinator game(packOf(R"("name": "Dry")"));
    std::vector<std::uint8_t> bytes = game.save();
    envelope::write(bytes, envelope::format, 7);
    envelope::seal(bytes);
    QCOMPARE(game.load(bytes).problems().front().cause.text(),
             "It has format 7, and this runtime reads format 2.");
}

ALMANAC_TEST(SavedGameTest)
#include "saved_game_test.moc"
