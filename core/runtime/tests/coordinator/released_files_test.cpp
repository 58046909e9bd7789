#include "authoring/compile/compile.h"
#include "authoring/json/project_json.h"
#include "authoring/statistics/find.h"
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

    /// The cells of a table that the release's own `sample` or `find` printed, heads first.
    static QList<QByteArrayList> rowsOf(const QString& name) {
        QList<QByteArrayList> rows;
        for (const QByteArray& line :
             QByteArrayView(bytesOf(name)).toByteArray().trimmed().split('\n')) {
            rows << line.trimmed().split(',');
        }
        return rows;
    }

    static Vec3 positionIn(const QByteArrayList& row) {
        return {row[0].toDouble(), row[1].toDouble(), row[2].toDouble()};
    }

private slots:
    /// The ground's values are left out, as they may change with the model's version.
    void thePackGivesTheValuesThatItGave() {
        TestWorld world(orFail(loadPack(bytesOf("world.almpack"))));
        const QList<QByteArrayList> rows = rowsOf("values.csv");
        QCOMPARE(rows.size(), 161);
        for (const QByteArrayList& row : rows.mid(1)) {
            for (qsizetype column = 4; column < row.size(); ++column) {
                const double now =
                    world.value(rows[0][column].data(), row[3].data(), positionIn(row));
                QCOMPARE(QByteArray::number(now, 'g', 9).toDouble(), row[column].toDouble());
            }
        }
    }

    void thePackGivesTheSpellsThatItGave() {
        const PackPtr pack = orFail(loadPack(bytesOf("world.almpack")));
        const QList<QByteArrayList> rows = rowsOf("spells.csv").mid(1);
        constexpr qsizetype eachWeather = 25;
        QCOMPARE(rows.size(), 10 * eachWeather);
        const GameTime start = pack->model().start;
        for (qsizetype row = 0; row < rows.size();) {
            const doc::Condition on = orFail(doc::Condition::read(
                "weather." + rows[row][3].toStdString(), doc::Vocabulary(*pack)));
            const auto spells = doc::findMoments({pack, positionIn(rows[row])}, on, start,
                                                 start + 10 * testYearMs, eachWeather);
            QCOMPARE(std::ssize(spells), eachWeather);
            for (const doc::Match& spell : spells) {
                QCOMPARE(spell.start, timeOf(*pack, rows[row][4].data()));
                QCOMPARE(spell.end, timeOf(*pack, rows[row++][5].data()));
            }
        }
    }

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

    /// In September, with no natural snow, overrides held -10 °C and let snow fall everywhere, and
    /// more of it around x = 3000. The depths are those that the release gave, and a day later.
    void theSavedGameKeepsTheSnowOfItsOverrides() {
        Coordinator game(orFail(loadPack(bytesOf("world.almpack"))));
        QVERIFY(orFail(game.load(bytesOf("snowed.save"))).empty());
        QNEAR(game.sample({3000, 0, 0})[channel::SnowDepth], 0.384, 0.005);
        QNEAR(game.sample({6000, 0, 0})[channel::SnowDepth], 0.170, 0.005);
        QVERIFY(orFail(game.load(game.save())).empty());
        game.advance(realSeconds(1440));
        QNEAR(game.sample({3000, 0, 0})[channel::SnowDepth], 0.495, 0.06);
        QNEAR(game.sample({6000, 0, 0})[channel::SnowDepth], 0.310, 0.06);
    }
};

ALMANAC_TEST(ReleasedFilesTest)

} // namespace almanac::testing

#include "released_files_test.moc"
