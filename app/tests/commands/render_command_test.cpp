#include "app/tests/commands/program.h"
#include "testing/testing.h"

#include <QImage>

using namespace almanac;
using app::test::Desk;
using app::test::Outcome;

class RenderCommandTest : public QObject {
    Q_OBJECT

    Desk m_desk;

    QImage draw(const QString& arguments) const {
        QFile::remove(m_desk.path("out.png"));
        const Outcome drawn = m_desk.run("almanac render -o out.png " + arguments, true);
        if (drawn.status != 0) {
            qWarning() << drawn.err;
        }
        return QImage(m_desk.path("out.png"));
    }

    static int distance(const QImage& first, const QImage& second) {
        const auto mean = [](const QImage& image) {
            return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
        };
        return std::abs(qRed(mean(first)) - qRed(mean(second))) +
               std::abs(qBlue(mean(first)) - qBlue(mean(second)));
    }

private slots:
    void initTestCase() {
        m_desk.writeProject("a", "'site': {'latitude': 45}, 'preview': {'bookmarks': ["
                                 "{'id': 'sky', 'position': [0, 300, 0], 'pitch': 60}]}");
        QCOMPARE(m_desk.run("almanac export a -o pack").status, 0);
    }

    void aPackLooksAsItsProjectDoesFromTheSamePlace() {
        const QString noon = " --size 64x48 --view scene --time 2026-06-21T12:00";
        const QImage project = draw("a" + noon);
        QCOMPARE(project.size(), QSize(64, 48));
        QCOMPARE(draw("pack --camera 0,300,0,0,60" + noon), project);
    }

    void aHeldSeasonAndAParameterChangeThePicture() {
        m_desk.write("story", QByteArray("{'format': 2, 'site': {'latitude': 45}, 'parameters': "
                                         "[{'id': 'doom'}], 'regions': [{'id': 'a', 'climate': "
                                         "{'dustfall': {'by': {'doom': [[0, 0], [1, 1]]}}}}]}")
                                  .replace('\'', '"'));
        const QString evening = "story --size 32x32 --time 2026-06-21T18:15";
        const QImage summer = draw(evening);
        QVERIFY(distance(draw(evening + " --season 12-21"), summer) > 15);
        QVERIFY(distance(draw(evening + " --set doom=1"), summer) > 15);
    }

    void aSequenceStepsIntoTheNight() {
        draw("a --size 32x32 --time 2026-06-21T12:00 --frames 2 --step 12h");
        const QImage midnight = draw("a --size 32x32 --time 2026-06-22T00:00");
        QVERIFY(distance(QImage(m_desk.path("out_0000.png")), midnight) > 15);
        QVERIFY(distance(QImage(m_desk.path("out_0001.png")), midnight) < 3);
        QVERIFY(!m_desk.files().contains("out_0002.png"));
    }

    void aTerrainIsSeenFromAboveItAndOneThatIsMissingIsNamed() {
        m_desk.write("high", QByteArray("{'format': 2, 'site': {'latitude': 45}, 'preview': {"
                                        "'terrain': {'file': 'h.r16', 'heights': [500, 600]}, "
                                        "'bookmarks': [{'id': 'b', 'position': [0, 10, 0]}]}}")
                                 .replace('\'', '"'));
        QREFUSED(m_desk.run("almanac render high -o no.png", true), 1, "h.r16");
        m_desk.write("h.r16", QByteArray(2 * 9 * 9, '\xff'));
        const QString noon = "high --size 32x32 --time 2026-06-21T12:00";
        const QImage lifted = draw(noon);
        QCOMPARE(lifted, draw(noon + " --camera 0,602,0,0,0"));
        QVERIFY(qGreen(lifted.pixel(16, 29)) > qBlue(lifted.pixel(16, 29)));
    }

    void aSheetHasARowForEachSeason() {
        const QImage sheet = draw("a --size 32x32 --sheet weathers");
        QVERIFY(sheet.width() < 2 * 32);
        QVERIFY(sheet.height() > 4 * 32);
    }

    void theGlobeIsLitOnOneSideAndNamesAMapThatIsMissing() {
        const QString globe =
            "a --view globe --size 48x48 --time 2026-03-20T12:00 --no-pins --over ";
        QVERIFY(distance(draw(globe + "0,0,2"), draw(globe + "0,180,2")) > 100);
        m_desk.writeProject("b",
                            "'preview': {'globe': {'night_map': 'lost.png', 'surface': 'earth'}}");
        QREFUSED(m_desk.run("almanac render b --view globe -o refused.png", true), 1, "lost.png");
    }

    void badOptionsAreRefusedBeforeADisplayIsNeeded() {
        const auto run = [this](const QString& options) {
            return m_desk.run("almanac render a -o refused.png " + options);
        };
        QREFUSED(run("--size 0x10"), 2, "like 1280x720");
        QREFUSED(run("--size 99999x10000"), 2, "to 8192");
        QREFUSED(run("--time noon"), 2, "--time");
        QREFUSED(run("--view moon"), 2, "scene");
        QREFUSED(run("--view globe --over 91,0,1"), 2, "latitude from -90 to 90");
        QREFUSED(run("--graticule"), 2, "--view globe");
        QREFUSED(run("--view globe --bookmark sky"), 2, "--over");
        QREFUSED(run("--bookmark skye"), 2, "\"sky\"");
        QREFUSED(run("--camera 1,2,3"), 2, "X,Y,Z,HEADING,PITCH");
        QREFUSED(run("--weather rain"), 2, "no weather \"rain\"");
        QREFUSED(run("--boats 3"), 2, "--view sea");
        QREFUSED(run("--view sea --currents 8"), 2, "no water");
        QREFUSED(run("--step 1h"), 2, "--frames");
        QREFUSED(run(""), 1, "need a display");
        QREFUSED(m_desk.run("almanac render a -o a"), 1, "A project by this name");
        QVERIFY(!m_desk.files().contains("refused.png"));
    }

    /// Qt's null back end starts, and draws nothing.
    void fallsBackToABackEndThatWorksAndSaysSo() {
        const QString line = "almanac render a --view globe --size 64x64 -o ";
        QCOMPARE(m_desk.run(line + "usual.png", true).err, "");
        const Outcome fallen = m_desk.run("QSG_RHI_BACKEND=null " + line + "fallen.png", true);
        QVERIFY2(fallen.err.contains("null draws a test picture wrongly. "),
                 qPrintable(fallen.err));
        QVERIFY2(fallen.err.contains(" draws the 3D view instead."), qPrintable(fallen.err));
        QCOMPARE(fallen.status, 0);
        QVERIFY(!m_desk.read("usual.png").isEmpty());
        QCOMPARE(m_desk.read("fallen.png"), m_desk.read("usual.png"));
    }

    void saysWhyWhenNoBackEndWorks() {
#ifndef Q_OS_LINUX
        QSKIP("The drivers are turned off by variables that only Linux reads.");
#endif
        QREFUSED(m_desk.run("QT_XCB_GL_INTEGRATION=none VK_ICD_FILENAMES=none.json "
                            "almanac render a -o none.png",
                            true),
                 1, "OpenGL does not start.");
        QVERIFY(!m_desk.files().contains("none.png"));
    }
};

ALMANAC_TEST(RenderCommandTest)
#include "render_command_test.moc"
