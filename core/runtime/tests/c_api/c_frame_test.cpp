#include "runtime/base/hash.h"
#include "runtime/tests/c_api/allocations.h"
#include "runtime/tests/c_api/game.h"

#include <QProcess>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <bit>
#include <thread>

using namespace almanac;
using namespace almanac::games;

/// Whole games: many frames, several threads, and the examples.
class CFrameTest : public QObject {
    Q_OBJECT

    /// All that a game might do in a frame, walking in a circle through several regions. Gives a
    /// hash of what it saw, or 0 if a call failed.
    static Hash playFrames(alm_coordinator* world, int first, int count) {
        Hash seen = 1;
        alm_status failed = ALM_OK;
        for (int frame = first; frame < first + count; ++frame) {
            const alm_vec3 at{700 * std::cos(frame / 300.0), 2, 700 * std::sin(frame / 300.0)};
            alm_handle handle = 0;
            if (frame % 500 == 0) {
                const alm_override shower{.size = sizeof shower,
                                          .target = channel::Precipitation,
                                          .amount = {8},
                                          .fade_in_seconds = 2,
                                          .fade_out_seconds = 2,
                                          .lifetime_seconds = 20,
                                          .has_sphere = true,
                                          .radius = 300};
                failed |= alm_push_override(world, &shower, &handle, nullptr);
                failed |= alm_move_override(world, handle, at, nullptr);
            }
            failed |=
                alm_move_observer(world, at, 0.5, nullptr) | alm_advance(world, 0.25, nullptr);

            alm_climate climate = ALM_STRUCT(alm_climate);
            alm_date date = ALM_STRUCT(alm_date);
            alm_moon moon = ALM_STRUCT(alm_moon);
            alm_place place = ALM_STRUCT(alm_place);
            alm_event event = ALM_STRUCT(alm_event);
            alm_storm storm = ALM_STRUCT(alm_storm);
            alm_vec3 drift{};
            int storms = 0;
            const std::int32_t value = channel::Wetness;
            const alm_batch batch{sizeof batch, 1, 1, 0, ALM_NOW, &at, nullptr, &value};
            double wetness = 0;
            failed |= alm_get_outdoors(world, &climate, nullptr) |
                      alm_get_place(world, at, &place, nullptr);
            failed |= alm_date_from_time(world, &place, ALM_NOW, &date, nullptr) |
                      alm_get_observed(world, &climate, nullptr);
            failed |= alm_get_moon(world, nullptr, ALM_NOW, 0, &moon, nullptr) |
                      alm_get_wind_drift(world, ALM_NOW, &drift, nullptr);
            failed |= alm_get_storms(world, ALM_NOW, &storm, 1, &storms, nullptr) |
                      alm_sample_batch(world, &batch, &wetness, 1, nullptr);
            for (int index = 0; index < alm_get_event_count(world); ++index) {
                failed |= alm_get_event(world, index, &event, nullptr);
                seen = mix(seen, event.time);
            }
            for (const double each : std::span(climate.values, climate.value_count)) {
                seen = mix(seen, std::bit_cast<std::uint64_t>(each));
            }
        }
        return failed == ALM_OK ? seen : 0;
    }

    struct Run {
        int status;
        QString out;
        QString err;
    };

    static Run runExample(const QString& name, const Bytes& pack, const QStringList& arguments) {
        QTemporaryFile file;
        if (!file.open() ||
            file.write(reinterpret_cast<const char*>(pack.data()), std::ssize(pack)) < 0 ||
            !file.flush()) {
            return {-1, {}, file.errorString()};
        }
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + '/' + name,
                      QStringList(file.fileName()) + arguments,
                      QIODevice::ReadOnly | QIODevice::Text);
        const bool ended =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Game m_game;

private slots:
    void warmFramesAllocateNothing() {
        const Game game;
        MUST(alm_set_time, game.world, game.time("2026-09-17T12:00"));
        QVERIFY(playFrames(game.world, 0, 2000) != 0);
        const std::size_t before = allocations::count();
        const Hash seen = playFrames(game.world, 2000, 30'000);
        QCOMPARE(allocations::count() - before, 0U);
        QVERIFY(seen != 0 && alm_get_time(game.world) > game.time("2026-09-22"));
    }

    void threadsShareAPack() {
        const auto play = [&](std::uint64_t seed) {
            const alm_options options{sizeof options, 8, seed, true};
            alm_coordinator* world = nullptr;
            alm_create_coordinator(m_game.pack, &options, &world, nullptr);
            const Hash seen = playFrames(world, 0, 1500);
            alm_destroy_coordinator(world);
            return seen;
        };
        std::array<Hash, 4> seen{};
        std::vector<std::jthread> threads;
        threads.reserve(seen.size());
        for (std::size_t index = 0; index < seen.size(); ++index) {
            threads.emplace_back([&, index] { seen[index] = play(index % 2); });
        }
        threads.clear();
        QVERIFY(seen[0] != 0 && seen[0] != seen[1]);
        QVERIFY(seen == (std::array{play(0), play(1), seen[0], seen[1]}));
    }

    void samplersReadOneWorldAtOnce() {
        const Game game;
        MUST(alm_set_time, game.world, game.time("2027-01-17T12:00"));
        const auto read = [](auto* reader, auto sample, auto forecast, alm_time now) {
            Hash seen = 1;
            for (int step = 0; step < 12; ++step) {
                const alm_query query{
                    sizeof query, true, now + step % 3 * hourMs, {90.0 * step, 30.0 * step, 0}};
                alm_climate climate = ALM_STRUCT(alm_climate);
                int spells = 0;
                sample(reader, &query, &climate, nullptr);
                forecast(reader, query.position, now, now + 9 * earthDayMs, nullptr, 0, &spells,
                         nullptr);
                for (const double each : std::span(climate.values, climate.value_count)) {
                    seen = mix(seen, std::bit_cast<std::uint64_t>(each) + spells);
                }
            }
            return seen;
        };
        std::array<alm_sampler*, 3> samplers{};
        for (alm_sampler*& sampler : samplers) {
            MUST(alm_create_sampler, game.world, nullptr, &sampler);
        }
        for (int round = 0; round < 4; ++round) {
            QVERIFY(playFrames(game.world, 480 + 60 * round, 60) != 0);
            if (round == 2) {
                MUST(alm_swap_pack, game.world, m_game.pack, nullptr);
            }
            const alm_time now = alm_get_time(game.world);
            std::array<Hash, samplers.size()> seen{};
            std::vector<std::jthread> threads;
            threads.reserve(seen.size());
            for (std::size_t job = 0; job < seen.size(); ++job) {
                threads.emplace_back([&, job] {
                    seen[job] = read(samplers[job], alm_sampler_sample, alm_sampler_forecast, now);
                });
            }
            const Hash own = read(game.world, alm_sample, alm_forecast, now);
            threads.clear();
            QVERIFY(own != 1 && seen == (std::array{own, own, own}));
        }
        std::ranges::for_each(samplers, alm_destroy_sampler);
    }

    void worldsOfOnePackAreApartAndOutliveIt() {
        Game game;
        alm_coordinator* other = nullptr;
        MUST(alm_create_coordinator, game.pack, nullptr, &other);
        const alm_override fog = game.setting("fog", 500);
        MUST(alm_push_override, other, &fog, nullptr);
        QCOMPARE(game.observed("fog"), m_game.observed("fog"));
        alm_destroy_pack(std::exchange(game.pack, nullptr));
        QVERIFY(playFrames(other, 0, 10) != 0);
        alm_destroy_coordinator(other);
    }

    void printClimatePrintsTheSample() {
        const Run run =
            runExample("print_climate", m_game.bytes, {"2027-01-15 06:00", "500", "0", "-12.5"});
        QCOMPARE(run.status, 0);
        const QStringList lines = run.out.split('\n');
        for (const char* name : {"temperature", "fog_color.g", "snow_depth", "tree_sway"}) {
            const double value = m_game.at({500, 0, -12.5}, name, m_game.time("2027-01-15T06:00"));
            QVERIFY2(lines.contains(QString::asprintf("%s %.9g", name, value)), name);
        }
        QCOMPARE(lines.filter("weather.").size(), std::ssize(project().weathers));
    }

    void printClimateExplainsBadInput() {
        Bytes damaged = m_game.bytes;
        damaged[100] ^= 1U;
        const Run run = runExample("print_climate", damaged, {"2027-01-15"});
        QVERIFY(run.status == 1 && run.out.isEmpty() && run.err.contains("checksum"));
        QVERIFY(runExample("print_climate", m_game.bytes, {"2027-02-30"}).err.contains("February"));
        QCOMPARE(runExample("print_climate", m_game.bytes, {"2027-01-15", "1,5", "0", "0"}).status,
                 2);
    }

    void aRunningGameTakesUpEachGoodExport() {
        const QTemporaryDir folder;
        const auto put = [&](const char* name, std::size_t cut) {
            doc::Document document = project();
            document.name = name;
            const Bytes bytes = *doc::compilePack(document);
            QSaveFile file(folder.filePath("pack"));
            return file.open(QIODevice::WriteOnly) &&
                   file.write(QByteArrayView(bytes).chopped(cut).toByteArray()) > 0 &&
                   file.commit();
        };
        QProcess game;
        game.setProcessChannelMode(QProcess::MergedChannels);
        // Counts its lines, each a quarter of a second, until one holds the words.
        const auto linesUntil = [&](const char* words) {
            for (int lines = 1; lines < 100; ++lines) {
                while (!game.canReadLine() && game.waitForReadyRead(60'000)) {
                }
                if (game.readLine().contains(words)) {
                    return lines;
                }
            }
            return 100;
        };
        QVERIFY(put("First", 0));
        game.start(QCoreApplication::applicationDirPath() + "/live_link",
                   {folder.filePath("pack")});
        QCOMPARE(linesUntil("First"), 1);
        QVERIFY(put("Broken", 9) && linesUntil("cut short") < 100);
        QCOMPARE(linesUntil("First"), 1);
        QVERIFY(put("Second", 0));
        game.waitForReadyRead(0);
        game.readAll();
        QVERIFY(linesUntil("Second") <= 4);
        game.kill();
        game.waitForFinished();
    }

    void theClientOfTheExampleCatchesUp() {
        const Run run = runExample("peers", m_game.bytes, {});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QStringList lines = run.out.split('\n');
        QVERIFY2(lines[2].contains("lost  fog 0 and 0") && lines[3].contains("fog 20 and 0") &&
                     lines[9].contains("fog 60 and 0"),
                 qPrintable(run.out));
    }

    void theGameLoopPlaysADay() {
        const Run run = runExample("game_loop", m_game.bytes, {});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QVERIFY2(run.out.count("sunrise") == 1 && run.out.count("sunset") == 1,
                 qPrintable(run.out));
        QVERIFY2(run.out.contains("entered marsh") && run.out.contains("thickest fog 80"),
                 qPrintable(run.out));
    }
};

ALMANAC_TEST(CFrameTest)
#include "c_frame_test.moc"
