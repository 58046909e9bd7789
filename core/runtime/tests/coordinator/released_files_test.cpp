#include "authoring/compile/compile.h"
#include "authoring/json/project_json.h"
#include "runtime/pack/load_pack.h"
#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <QFile>

namespace almanac::testing {

/// Files as a release wrote them. They are never made anew: a later format adds a folder.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static std::vector<std::uint8_t> bytesOf(const QString& name) {
        QFile file(QFINDTESTDATA("tests/released/format_1/" + name));
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        return {bytes.begin(), bytes.end()};
    }

private slots:
    void theProjectOpensWholeAndGivesItsPacksWeather() {
        const std::vector<std::uint8_t> text = bytesOf("world.almanac");
        const doc::Document project =
            orFail(doc::readProject(std::string(text.begin(), text.end())));
        Coordinator fromProject(orFail(doc::buildPack(project)));
        Coordinator fromPack(orFail(loadPack(bytesOf("world.almpack"))));
        for (int day = 0; day < 365; ++day) {
            fromProject.skip(earthDayMs + hourMs);
            fromPack.skip(earthDayMs + hourMs);
            QVERIFY(fromProject.observed() == fromPack.observed());
        }
    }

    /// It was saved five seconds into a fade of ten toward 40 °C.
    void theSavedGamePlaysOn() {
        Coordinator game(orFail(loadPack(bytesOf("world.almpack"))));
        QVERIFY(orFail(game.load(bytesOf("game.save"))).empty());
        QCOMPARE(game.overrides().size(), 1U);
        QCOMPARE(game.realTime(), realSeconds(5));
        QVERIFY(game.observed()[channel::Temperature] < 39);
        game.advance(realSeconds(5));
        QCOMPARE(game.observed()[channel::Temperature], 40.0);
    }
};

ALMANAC_TEST(ReleasedFilesTest)

} // namespace almanac::testing

#include "released_files_test.moc"
