#include "render/sound/sound.h"
#include "render/tests/controls/bench.h"

#include <QQuickWindow>

namespace almanac::render {

class SoundTest : public BenchTest {
    Q_OBJECT

    using Samples = std::vector<Stereo>;

    static Samples take(Synth& synth, double seconds) {
        Samples samples(std::lround(seconds * soundRate));
        synth.render(samples);
        return samples;
    }

    static Samples samplesOf(const Thunder& thunder, double seconds) {
        Synth synth;
        synth.add(thunder);
        return take(synth, seconds);
    }

    static Samples samplesOf(const Ambience& ambience) {
        Synth synth;
        synth.setAmbience(ambience);
        take(synth, 0.8);
        return take(synth, 1);
    }

    static std::span<const Stereo> between(const Samples& samples, double from, double to) {
        return std::span(samples).subspan(std::lround(from * soundRate),
                                          std::lround((to - from) * soundRate));
    }

    static double rms(std::span<const Stereo> samples, int ear = 0) {
        double sum = 0;
        for (const Stereo sample : samples) {
            sum += sample[ear] * sample[ear];
        }
        return std::sqrt(sum / static_cast<double>(samples.size()));
    }

    /// The frequency of a tone that crosses zero as often.
    static double hertz(std::span<const Stereo> samples) {
        int crossings = 0;
        for (std::size_t i = 1; i < samples.size(); ++i) {
            crossings += (samples[i - 1].x < 0) != (samples[i].x < 0);
        }
        return crossings / 2.0 * soundRate / static_cast<double>(samples.size());
    }

    static double onset(const Samples& samples) {
        const auto first = std::ranges::find_if(samples, [](Stereo at) { return at != Stereo(0); });
        return static_cast<double>(first - samples.begin()) / soundRate;
    }

    static Coordinator storm() {
        Coordinator world = worldWith(
            R"("thunder_rate": 4, "thunder_strength": 1, "temperature": 20, "wind_speed": 0)");
        world.setRate(60);
        return world;
    }

private slots:
    void aNearStrikeCracksAndThenRumbles() {
        const Samples near = samplesOf({.delaySeconds = 0.5, .metres = 170}, 9.5);
        QNEAR(onset(near), 0.5, 0.001);
        QABOVE(hertz(between(near, 0.5, 0.65)), 1500);
        QABOVE(300, hertz(between(near, 2.5, 4.5)));
        QABOVE(rms(between(near, 0.5, 0.65)), 2 * rms(between(near, 2.5, 4.5)));
        QABOVE(rms(between(near, 2.5, 4.5)), 0.02);
        QCOMPARE(rms(between(near, 9, 9.5)), 0.0);
    }

    void farThunderIsQuieterAndDuller() {
        const Samples near = samplesOf({.metres = 300}, 1);
        const Samples far = samplesOf({.metres = 5000}, 1);
        QABOVE(rms(near), 2.5 * rms(far));
        QABOVE(hertz(near), 2 * hertz(far));
        QABOVE(rms(far), 0.02);
        QABOVE(rms(near), 1.5 * rms(samplesOf({.metres = 300, .strength = 0.1F}, 1)));
        const Samples right = samplesOf({.pan = 1}, 1);
        QABOVE(rms(right, 1), 2 * rms(right, 0));
    }

    void rainAndWindGrowWithTheWeather() {
        QCOMPARE(rms(samplesOf(Ambience{.wind = 1})), 0.0);
        const Samples drizzle = samplesOf(Ambience{.rain = 0.3F});
        const Samples downpour = samplesOf(Ambience{.rain = 30});
        QABOVE(rms(drizzle), 0.003);
        QABOVE(rms(downpour), 4 * rms(drizzle));
        QABOVE(hertz(downpour), 2000);
        QABOVE(rms(samplesOf(Ambience{.hail = 10})), rms(samplesOf(Ambience{.rain = 10})));
        const Samples breeze = samplesOf(Ambience{.wind = 4});
        const Samples gale = samplesOf(Ambience{.wind = 25});
        QABOVE(rms(gale), 4 * rms(breeze));
        QABOVE(hertz(gale), 1.5 * hertz(breeze));
        QABOVE(1200, hertz(gale));
    }

    void theWorstWeatherStaysInRangeHoweverItIsDivided() {
        std::array<Synth, 2> synths;
        for (Synth& synth : synths) {
            synth.setAmbience({1000, 1000, 500, 1});
            for (std::uint32_t seed = 0; seed < 100; ++seed) {
                synth.add({.metres = 1, .seed = seed});
            }
        }
        const Samples whole = take(synths[0], 0.2);
        Samples pieces(whole.size());
        for (std::size_t at = 0; at < pieces.size(); at += 49) {
            synths[1].render(std::span(pieces).subspan(at, 49));
        }
        QVERIFY(whole == pieces);
        QVERIFY(std::ranges::all_of(
            whole, [](Stereo at) { return std::abs(at.x) <= 1 && std::abs(at.y) <= 1; }));
        synths[0].reset();
        QCOMPARE(rms(take(synths[0], 0.1)), 0.0);
    }

    void thunderArrivesAtTheSpeedOfSound() {
        Coordinator world = storm();
        std::vector<Strike> strikes;
        world.sampler().strikes({}, world.time(), world.time() + 3 * hourMs, strikes);
        const Strike strike = std::ranges::min(strikes, {}, &Strike::thunderDelaySeconds);
        world.setTime(strike.time - 3 * secondMs);
        Listener listener;
        Synth synth;
        QVERIFY(!listener.follow(world, {}, synth));
        // The strike falls in the middle of this step.
        world.advance(testing::realSeconds(0.1));
        QVERIFY(listener.follow(world, {}, synth));
        const double expected = metresBetween(strike.position, {}) / 343.2 - 0.05;
        QNEAR(onset(take(synth, expected + 0.1)), expected, 0.005);
    }

    void strikesThatAreJumpedOverAreNotHeard() {
        Coordinator world = storm();
        Listener listener;
        Synth synth;
        listener.follow(world, {}, synth);
        world.setTime(world.time() + 5 * hourMs);
        QVERIFY(!listener.follow(world, {}, synth));
        for (const double rate : {0.0, -600.0, 60000.0}) {
            world.setRate(rate);
            world.advance(testing::realSeconds(3));
            QVERIFY(!listener.follow(world, {}, synth));
        }
    }

    void theDeviceIsSoughtOnlyWhenThereIsSomethingToHear() {
        const Sound* sound = viewport()->findChild<Sound*>();
        const auto statusWith = [&](const char* climate, bool playing, bool muted) {
            viewport()->setMuted(muted);
            viewport()->setPlaying(playing);
            viewport()->setCoordinator(std::make_shared<Coordinator>(worldWith(climate)));
            QSignalSpy(viewport()->quickWindow(), &QQuickWindow::afterRendering)
                .wait(testing::patienceMs);
            QCoreApplication::processEvents();
            return sound->status();
        };
        const char* rain = R"("precipitation": 5, "temperature": 15)";
        QCOMPARE(statusWith(rain, false, false), Sound::Status::Off);
        QCOMPARE(statusWith(rain, true, true), Sound::Status::Off);
        QCOMPARE(statusWith(R"("wind_speed": 0)", true, false), Sound::Status::Off);

        // Tests are given no sound server, and Qt warns of that.
        const QSignalSpy misses(sound, &Sound::deviceMissing);
        const QtMessageHandler handler =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        statusWith(rain, true, false);
        const bool isSought = QTest::qWaitFor([&] { return sound->status() != Sound::Status::Off; },
                                              testing::patienceMs);
        qInstallMessageHandler(handler);
        QVERIFY(isSought);
        QCOMPARE(misses.size(), sound->status() == Sound::Status::NoDevice ? 1 : 0);
        viewport()->setMuted(true);
        QCOMPARE(sound->status(), Sound::Status::Off);
    }
};

ALMANAC_TEST(SoundTest)

} // namespace almanac::render

#include "sound_test.moc"
