#include "app/tests/commands/program.h"
#include "testing/testing.h"

namespace almanac::app::test {

/// The same job on machines that are set up in other ways.
class SurroundingsTest : public QObject {
    Q_OBJECT

    /// Everything that it prints and writes, with the files under `folder`.
    static QByteArray doTheJob(const Desk& desk, const QString& folder, const QString& setUp = {}) {
        const QString job = QStringLiteral(R"(set -e; %1
            mkdir -p "%2"; P="%2/w.almanac"; K="%2/w.almpack"
            almanac new sample -o "$P" >/dev/null
            almanac import station.csv --latitude 47.5 --longitude -1.25 --years 1 \
                --into "$P" --region port --radius 10.5 -o "$P"
            almanac export "$P" -o "$K" >/dev/null
            almanac export "$P" --format unreal-curves --option step=1.5h -o "%2/c.csv" >/dev/null
            almanac sample "$K" --from 2026-03-01 --to 2026-03-02 --at 0.5,1.5,2.5
            almanac report "$K" --years 1 --region marsh
            almanac find "$K" "fog > 4.5" --region marsh
            cat "$P" "%2/c.csv"; cksum <"$K")");
        QByteArray station = "date,tmax (C),tmin (C)\n";
        for (QDate day(2001, 1, 1); day.year() < 2003; day = day.addDays(1)) {
            station += day.toString(Qt::ISODate).toLatin1() + ",12.5,3.25\n";
        }
        desk.write("station.csv", station);
        const Outcome outcome = desk.run(job.arg(setUp, folder));
        if (outcome.status != 0) {
            throw std::runtime_error(outcome.err.toStdString());
        }
        return outcome.out.toUtf8();
    }

    QByteArray m_usual;

private slots:
    void initTestCase() { m_usual = doTheJob(Desk(), "plain"); }

    void pathsMayHoldSpacesAndChinese_data() {
        QTest::addColumn<QString>("locale");
        QTest::newRow("UTF-8") << "C.UTF-8";
        QTest::newRow("a build server's") << "C";
    }

    void pathsMayHoldSpacesAndChinese() {
        QFETCH(QString, locale);
        const Desk desk;
        QCOMPARE(doTheJob(desk, "my worlds/山谷 气候", "export LC_ALL=" + locale), m_usual);
        QVERIFY(!desk.read("my worlds/山谷 气候/w.almpack").isEmpty());
    }

    void aDecimalCommaChangesNothing() {
        const Desk desk;
        if (desk.run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status != 0) {
            QSKIP("It needs the sources of the system's locales.");
        }
        const QString german = "export LOCPATH=$PWD LC_ALL=de_DE.UTF-8";
        QCOMPARE(desk.run(german + "; env printf %.1f 1").out, "1,0");
        QCOMPARE(doTheJob(desk, "plain", german), m_usual);
    }

    void aReadOnlyFolderKeepsItsFile() {
        const Desk desk;
        desk.run("almanac new sample -o a; mkdir kept; printf old >kept/out; chmod a-w kept");
        // Root may write anywhere, unless it gives that up.
        const QString user =
            desk.run("id -u").out == "0\n" ? "setpriv --bounding-set -dac_override " : "";
        if (desk.run(user + "touch kept/probe; test $? = 1").status != 0) {
            QSKIP("No folder is read-only to this user.");
        }
        QREFUSED(desk.run(user + "almanac export a -o kept/out --force"), 1, "Permission denied");
        QCOMPARE(desk.run("ls -A kept; cat kept/out; chmod u+w kept").out, "out\nold");
    }
};

ALMANAC_TEST(SurroundingsTest)

} // namespace almanac::app::test

#include "surroundings_test.moc"
