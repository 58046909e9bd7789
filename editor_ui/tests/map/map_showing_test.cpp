#include "editor_ui/tests/map/map_fixture.h"
#include "testing/testing.h"

#include <QLabel>
#include <QMimeData>
#include <QTemporaryDir>

using namespace almanac;
using namespace almanac::testing;

class MapShowingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Twice as wide as it is high, with its north-west quarter in the colour.
    QString savePicture(const QString& name, const QColor& color) const {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::blue);
        image.setPixelColor(0, 0, color);
        image.scaled(200, 100).save(m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    void openWithPicture(MapFixture& map, const char* file) const {
        doc::Document document = mapWorld("'name': 'a'");
        document.preview.map = {file, {100, 0}, 800};
        map.workspace.open(document, m_folder.filePath("a.almanac"));
        map.resetView();
    }

    static QString notice(const MapFixture& map) {
        const auto* banner = map.panel.findChild<QWidget*>("mapPictureFailure");
        return banner ? banner->findChildren<QLabel*>().last()->text() : QString();
    }

    static double reading(const MapFixture& map, double east, double south) {
        return map.view->values().readingAt(map.at(east, south)).value_or(-1);
    }

private slots:
    void theWheelZoomsAtThePointerAndFFrames() {
        MapFixture map(mapWorld("'regions': [{'id': 'far', 'shape': {'sphere':"
                                " {'center': [9000, 0, 400], 'radius': 50}}}]"));
        const editor::maps::MapTransform& view = map.view->sheet().view;
        const QPoint held = map.at(-400, 200);
        QWheelEvent wheel(held, map.view->mapToGlobal(held), {}, {0, 240}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(map.view, &wheel);
        QVERIFY(view.metresPerPixel < 1.5);
        QCOMPARE(map.at(-400, 200), held);
        drag(map.view, held, held + QPoint(60, -30));
        QCOMPARE(map.at(-400, 200), held + QPoint(60, -30));

        map.workspace.select({editor::Selection::Kind::Region, "far"});
        map.key(Qt::Key_F);
        QVERIFY(editor::maps::lengthOf(view.center - Vec2{9000, 400}) < 0.01);
        QVERIFY(view.pixels(100) > 300 && view.pixels(100) < view.size.height());
        map.key(Qt::Key_A);
        QVERIFY(view.visible().contains({0, 0}) && view.visible().contains({9050, 450}));
    }

    void aNameKeepsOffTheSmallerRegionInItsMiddle() {
        const auto middleIsWrittenOn = [](const QByteArray& inner) {
            const MapFixture map(mapWorld("'regions': [{'id': 'dunes', 'shape': {'sphere':"
                                          " {'center': [330, 0, 130], 'radius': 250}}}" +
                                          inner + "]"));
            int brightest = 0;
            for (int east = 300; east < 360; east += 2) {
                brightest = std::max(brightest, qGray(map.pixel(east, 132)));
            }
            return brightest > 130;
        };
        QVERIFY(middleIsWrittenOn(""));
        QVERIFY(!middleIsWrittenOn(
            ", {'id': 'crater', 'shape': {'sphere': {'center': [330, 0, 130], 'radius': 50}}}"));
    }

    void coloursByAValueAndFollowsEdits() {
        MapFixture map(
            mapWorld("'regions': [{'id': 'world', 'climate': {'humidity': 0.1}},"
                     "{'id': 'marsh', 'priority': 1, 'climate': {'humidity': 0.9}, 'shape':"
                     " {'sphere': {'center': [300, 0, 100], 'radius': 150}}}]"));
        map.colorBy("Humidity");
        QTRY_COMPARE(reading(map, 300, 170), 0.9);
        QCOMPARE(reading(map, -300, 170), 0.1);
        QVERIFY(qGray(map.pixel(310, 170)) > qGray(map.pixel(-310, 170)) + 60);
        drag(map.view, map.at(300, 100), map.at(-300, 100));
        QTRY_COMPARE(reading(map, -300, 170), 0.9);
    }

    void aFrontIsSeenToCrossAndALockedWeatherCoversAll() {
        MapFixture map(
            mapWorld("'nature': {'front_from': 270, 'front_minutes': 60, 'front_width': 1200},"
                     "'weathers': [{'id': 'rain', 'hours': [6, 8], 'fade_minutes': 5}],"
                     "'regions': [{'id': 'world', 'chances': {'rain': 0.3}}]"));
        editor::Playhead& playhead = map.workspace.playhead();
        const GameTime start =
            map.workspace.survey()
                .nextSpell({}, 0, playhead.time(), playhead.time() + 999 * hourMs)
                ->start;
        map.colorBy("Weath");
        QCOMPARE(map.view->sheet().view.metresPerPixel, 2); // Its "a" framed nothing.
        playhead.seek(start);
        QTRY_VERIFY(reading(map, -300, 0) == 1 && reading(map, 300, 0) == 0);
        playhead.seek(start + 20 * minuteMs);
        QTRY_VERIFY(reading(map, 300, 0) == 1 && reading(map, 600, 0) == 0);
        map.workspace.lockWeather("rain");
        QTRY_COMPARE(reading(map, 600, 0), 1);
    }

    void thePictureLiesAtItsScaleAndFollowsItsFile() {
        savePicture("land.png", Qt::red);
        MapFixture map(mapWorld("'name': 'a'"));
        openWithPicture(map, "land.png");
        QTRY_VERIFY(qRed(map.pixel(-290, -190)) > 150);
        QVERIFY(qBlue(map.pixel(490, 190)) > 150);
        QVERIFY(qRed(map.pixel(-310, -190)) < 60 && qBlue(map.pixel(490, 210)) < 60);
        savePicture("land.png", Qt::green);
        QTRY_VERIFY(qGreen(map.pixel(-290, -190)) > 150);
    }

    void aDroppedPictureIsMovedAndScaled() {
        MapFixture map(mapWorld("'name': 'a'"));
        map.workspace.markSaved(m_folder.filePath("a.almanac"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(savePicture("dropped.png", Qt::red))});
        QDragEnterEvent enter({90, 90}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({90, 90}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&map.panel, &enter);
        QApplication::sendEvent(&map.panel, &drop);
        QTRY_VERIFY(map.view->picture().bounds());
        const Bounds first = *map.view->picture().bounds();
        drag(map.view, map.at(first.high.x, first.high.z),
             map.at(first.low.x + 400, first.low.z + 200));
        QCOMPARE(map.view->picture().bounds()->low, first.low);
        const Vec2 middle = first.low + Vec2{200, 100};
        drag(map.view, map.at(middle.x, middle.z), map.at(200, 100));
        QCOMPARE(map.workspace.document().preview.map,
                 (doc::MapImage{"dropped.png", {200, 100}, 400}));
    }

    void aPictureThatCannotBeShownSaysWhy() {
        MapFixture map(mapWorld("'name': 'a'"));
        openWithPicture(map, "gone.png");
        QTRY_VERIFY(notice(map).contains("gone.png is missing"));
        QImage wide(9000, 2, QImage::Format_RGB32);
        wide.fill(Qt::red);
        wide.save(m_folder.filePath("wide.png"));
        openWithPicture(map, "wide.png");
        QTRY_VERIFY(notice(map).contains("is 9000 × 2 pixels. Scale it to at most 8192"));
        QVERIFY(QFile::resize(savePicture("cut.png", Qt::red), 20));
        openWithPicture(map, "cut.png");
        QTRY_VERIFY(notice(map).contains("cut.png cannot be read"));
        savePicture("cut.png", Qt::red);
        QTRY_COMPARE(notice(map), "");
    }

    void aTiltedBoxShowsItsWholeShadow() {
        const auto footprint = editor::maps::Footprint::of(Box{{}, {100, 40, 60}, 0, 0, 90});
        QNEAR(footprint->area, 40 * 60, 1e-9);
        const Box tilted{{5, 0, 9}, {100, 40, 60}, 30, 20, 50};
        const Bounds expected = Volume(tilted, 0).bounds();
        QNEAR(editor::maps::lengthOf(editor::maps::Footprint::of(tilted)->bounds.high -
                                     expected.high),
              0, 1e-9);
    }

    void aBrokenProjectCanStillBeSeenAndMended() {
        doc::Document document = mapWorld(
            "'regions': [{'id': 'bow', 'shape': {'polygon': {'points': [[100, 100], [300, 300], "
            "[300, 100], [100, 300]]}}},"
            "{'id': 'bow', 'shape': {'sphere': {'center': [120, 0, 200], 'radius': 20}}},"
            "{'id': 'bare', 'shape': {'polygon': {'points': [[0, 0]]}}},"
            "{'id': 'vast', 'blend_distance': 1e300, 'shape': {'sphere': {'radius': 1e300}}}]");
        MapFixture map(document);
        const std::size_t errors = map.workspace.errors().size();
        map.clickAt(120, 200);
        drag(map.view, map.at(300, 100), map.at(200, 400));
        QCOMPARE(map.workspace.errors().size(), errors - 1);
    }
};

ALMANAC_TEST(MapShowingTest)
#include "map_showing_test.moc"
