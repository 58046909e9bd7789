#include "render/planet/sphere_map.h"
#include "render/tests/pictures/globe_bench.h"
#include "render/tests/pictures/test_ktx.h"

#include <QBuffer>

#include <numeric>

namespace almanac::render {

class GlobeMapsTest : public GlobeBench {
    Q_OBJECT

    /// From the darkest pixel of a rectangle to the lightest.
    static int spread(const Shot& shot, QRect pixels) {
        std::vector<int> greys;
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                greys.push_back(qGray(shot.image.pixel(x, y)));
            }
        }
        return std::ranges::max(greys) - std::ranges::min(greys);
    }

    static QByteArray pngOf(QSize size) {
        QImage image(size, QImage::Format_Grayscale8);
        image.fill(Qt::gray);
        QBuffer png;
        image.save(&png, "png");
        return png.data();
    }

private slots:
    void earthHasItsDesertsAndOceansAndItsLightsInTheirPlaces() {
        if (!QFile::exists(":/render/earth/earth.jpg")) {
            QSKIP("This build has no maps of Earth.");
        }
        look.maps.files = {};
        const GlobeShot day = shoot({20, -10});
        QABOVE(day.color({23, 10}).red(), day.color({23, 10}).blue() + 20);
        QABOVE(day.color({23, -40}).blue(), day.color({23, -40}).red() + 20);
        QABOVE(day.color({-25, -10}).blue(), day.color({-25, -10}).red() + 20);
        goTo("2026-03-20T23:00");
        const GlobeShot night = shoot({28, 25, 3});
        QABOVE(night.light({30.2, 31.2}), 5 * night.light({24, 20}));
        QVERIFY(problems.isEmpty());
    }

    void aGeneratedSurfaceHasItsShareOfOceanAndNoTownAtSea() {
        const PlanetSurface surface = makePlanetSurface({.seed = 7, .oceanShare = 0.3F});
        std::vector<vec3> areas(surface.water.pixels.size());
        forEachTexel(planetMapWidth, [&](int index, vec3 point) {
            const float water = surface.water.pixels[index].r / 255.F;
            const bool isLit = surface.night.pixels[index].r > 1;
            areas[index] =
                std::hypot(point.x, point.z) * vec3(1, water, isLit ? (water == 1 ? -1e9 : 1) : 0);
        });
        const auto total =
            std::accumulate(areas.begin(), areas.end(), glm::dvec3(0),
                            [](glm::dvec3 sum, vec3 area) { return sum + glm::dvec3(area); });
        QNEAR(total.y / total.x, 0.3, 0.005);
        QABOVE(total.z / total.x, 0.01);
    }

    void thereIsNoSeamAt180Degrees() {
        goTo("2026-03-20T00:00");
        setMap(MapKind::Day, 512, [](GlobePoint point) {
            return std::abs(point.longitude) > 90 ? Qt::lightGray : Qt::black;
        });
        for (const double longitude : {180.0, 179.7, -179.4}) {
            QABOVE(4, spread(shoot({0, longitude}), {90, 95, 20, 10}));
        }
    }

    void meridiansDoNotConvergeToAStarAtThePole() {
        goTo("2026-06-21T12:00");
        setMap(MapKind::Day, 256, [](GlobePoint point) {
            return std::sin(glm::radians(20 * point.longitude)) > 0 ? Qt::white : Qt::black;
        });
        const GlobeShot shot = shoot({90, 0, 2});
        QABOVE(8, spread(shot, shot.around(up, 3)));
        QABOVE(spread(shot, shot.around(toGlm(GlobePoint{72, 0}), 10)), 60);
    }

    void aMapFinerThanThePixelsIsEven() {
        setMap(MapKind::Day, 1440, [](GlobePoint point) {
            return int(4 * (point.latitude + 90)) % 2 == int(4 * (point.longitude + 180)) % 2
                       ? Qt::white
                       : Qt::black;
        });
        QABOVE(5, spread(shoot({.zoom = 0.5}), {95, 95, 10, 10}));
    }

    void aCompressedMapIsShown_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<double>("redLatitude");
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        const auto astc = [&](quint32 format, quint32 side) {
            return TestKtx{format, side, hex("fcfdffffffffffffffff00000000ffff"),
                           hex("fcfdffffffffffff00000000ffffffff")}
                .bytes();
        };
        QTest::newRow("BC1") << TestKtx{}.bytes() << 40.0;
        QTest::newRow("sRGB BC1, no mipmaps")
            << TestKtx{.format = 0x8C4D, .levels = 1}.bytes() << 40.0;
        QTest::newRow("BC1, some mipmaps") << TestKtx{.levels = 3}.bytes() << 40.0;
        QTest::newRow("BC1, south first")
            << TestKtx{.note = QByteArray("KTXorientation\0S=r,T=u\0\0", 24)}.bytes() << -40.0;
        for (const quint32 format : {0x83F2, 0x83F3}) {
            QTest::addRow("BC%u", format - 0x83F0)
                << TestKtx{format, 4, hex("ffffffffffffffff00f800f800000000"),
                           hex("ffffffffffffffff1f001f0000000000")}
                       .bytes()
                << 40.0;
        }
        QTest::newRow("ETC2") << TestKtx{0x9278, 4, hex("ff00000000000000ff00000000000000"),
                                         hex("ff000000000000000000ff0000000000")}
                                     .bytes()
                              << 40.0;
        QTest::newRow("ASTC 4x4") << astc(0x93B0, 4) << 40.0;
        QTest::newRow("ASTC 6x6") << astc(0x93B4, 6) << 40.0;
        QTest::newRow("sRGB ASTC 8x8") << astc(0x93D7, 8) << 40.0;
    }

    void aCompressedMapIsShown() {
        QFETCH(QByteArray, file);
        QFETCH(double, redLatitude);
        setMap(MapKind::Day, file);
        const GlobeShot shot = shoot({});
        QVERIFY(problems.isEmpty());
        QABOVE(shot.color({redLatitude, 0}).red(), 1.5 * shot.color({redLatitude, 0}).blue());
        QABOVE(shot.color({-redLatitude, 0}).blue(), 1.5 * shot.color({-redLatitude, 0}).red());
    }

    void aBadMapIsAProblemAndTheRestIsShown_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray() << "no such file";
        QTest::newRow("too wide") << pngOf({8193, 2}) << "8193x2 pixels";
        QTest::newRow("too tall") << pngOf({2, 4097}) << "8192x4096";
        QTest::newRow("text") << QByteArray("not a picture") << "cannot be read";
        QTest::newRow("KTX 2") << QByteArray("\xABKTX 20\xBB\r\n\x1A\n") << "KTX 1";
        QTest::newRow("BC7") << TestKtx{.format = 0x8E8C}.bytes() << "BC1, BC2, BC3";
        QTest::newRow("a KTX too wide")
            << TestKtx{.width = 4'000'000'000}.bytes() << "4000000000x32";
        QTest::newRow("a KTX of no width") << TestKtx{.width = 0}.bytes() << "damaged";
        QTest::newRow("a KTX cut short") << TestKtx{}.bytes().chopped(1) << "cut short";
    }

    void aBadMapIsAProblemAndTheRestIsShown() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const QImage without = shoot({}).image;
        const QString path = setMap(MapKind::Night, file);
        QVERIFY(!file.isEmpty() || QFile::remove(path));
        QCOMPARE(shoot({}).image, without);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].file, path);
        QVERIFY(problems[0].kind == MapKind::Night);
        QVERIFY2(problems[0].text.contains(cause), qPrintable(problems[0].text));
    }

    void aMapThatIsSavedAgainIsReadAgain() {
        QFile file(setMap(MapKind::Night, "not yet a picture"));
        shoot({});
        QCOMPARE(problems.size(), 1);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(pngOf({4, 2})) > 0);
        file.close();
        QTRY_VERIFY_WITH_TIMEOUT(problems.isEmpty(), 60'000);
    }
};

ALMANAC_TEST(GlobeMapsTest)

} // namespace almanac::render

#include "globe_maps_test.moc"
