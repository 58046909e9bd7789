#include "authoring/compile/compile.h"
#include "authoring/edits/refit.h"
#include "editor_ui/share/ground_data.h"
#include "editor_ui/share/outlines.h"
#include "editor_ui/share/shared_page.h"
#include "editor_ui/share/world_data.h"
#include "editor_ui/tests/share/sharing.h"
#include "plugins/host/review_shell.h"
#include "runtime/pack/load_pack.h"
#include "testing/testing.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

namespace almanac::editor::share {

using namespace testing;

namespace {

QByteArray pageOf(doc::Document document, const QString& path = {}) {
    return (*makePage({.project = {std::move(document), path}, .years = 1})).html;
}

QJsonValue namedIn(const QJsonValue& list, const QString& name) {
    for (const auto& item : list.toArray()) {
        if (item.toObject().value("name") == name) {
            return item;
        }
    }
    throw std::runtime_error("There is no " + name.toStdString());
}

/// One mixed square of four tiles.
Mask maskOf(const std::array<std::uint64_t, 4>& tiles) {
    const Stencil::Parts parts{16, 16, {0xaa}, {tiles.begin(), tiles.end()}};
    return {.center = {100, -50}, .width = 160, .stencil = std::make_shared<Stencil>(parts)};
}

} // namespace

class SharedPageTest : public QObject {
    Q_OBJECT

    doc::Document m_unreal = sampleWorld();
    QByteArray m_html;
    QJsonValue m_data;

    QJsonValue world() const { return m_data["worlds"][0]; }

private slots:
    void initTestCase() {
        doc::changeSpace(m_unreal, {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {70'000, 0, 0}});
        m_html = pageOf(m_unreal, "/home/mei/secret/valley.almanac");
        m_data = dataOfPage(m_html);
    }

    void theSampleIsSmallAndAsksForNothing() {
        QVERIFY(m_html.size() < 5'000'000);
        QVERIFY(host::isReviewPage(m_html));
        QVERIFY(m_html.left(1000).contains("content=\"default-src 'none'; script-src 'sha256-"));
        for (const char* notice : {"three ", "FlatBuffers", "wasi-libc", "GNU GENERAL PUBLIC"}) {
            QVERIFY2(m_html.contains(notice), notice);
        }
    }

    void noFolderIsNamed() {
        QCOMPARE(world()["label"]["en"], "valley.almanac");
        const QByteArray all = m_html + QJsonDocument(m_data.toObject()).toJson();
        QVERIFY(!all.contains("/home/mei"));
        QVERIFY(!all.contains(ALMANAC_SOURCE_DIR "/"));
    }

    void itsPackGivesTheGamesBitsInMapSpace() {
        const QByteArray bytes = QByteArray::fromBase64(world()["pack"].toString().toLatin1());
        const PackPtr shared = *loadPack(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
        QVERIFY(shared->model().space == Space());
        Sampler page(shared);
        Sampler game(*doc::buildPack(m_unreal));
        QVERIFY(rc::check([&] {
            const auto within = [](int most) {
                return *rc::gen::resize(100, rc::gen::inRange(-most, most));
            };
            const GameTime time = shared->model().start + within(9000) * hourMs;
            const Vec3 at{1.0 * within(2000), 1.0 * within(300), 1.0 * within(2000)};
            RC_ASSERT(page.sample({time, at}).values == game.sample({time, at}).values);
        }));
    }

    void itHasTheEditorsWordsInBothLanguages() {
        QCOMPARE(namedIn(world()["values"], "cloud_cover")["label"]["en"], "Cloud cover");
        QCOMPARE(namedIn(world()["values"], "temperature")["label"]["zh"].toString(), "温度");
        QCOMPARE(namedIn(world()["values"], "pollen")["role"], "custom");
        const QJsonValue phrases = m_data["phrases"];
        for (const QJsonValue& words :
             {phrases["sources"]["limit"], phrases["hindrances"]["minGap"]["label"],
              phrases["hindrances"]["chance"]["text"], phrases["calendar"]["Winter"],
              phrases["fair"], phrases["or"]}) {
            QVERIFY(!words["en"].toString().isEmpty() && words["en"] != words["zh"]);
        }
        const QJsonValue report = world()["report"];
        QVERIFY(report["en"]["note"] != report["zh"]["note"]);
        const QJsonArray sections = report["en"]["sections"].toArray();
        QCOMPARE(sections.first()["title"], "Targets");
        QCOMPARE(sections.last()["region"], sections.last()["title"]);
        QVERIFY(sections.last()["cards"][0]["chart"].toString().startsWith("<svg"));
    }

    void placesAreInMetresWhateverTheAxes() {
        const doc::Document plain = sampleWorld();
        const auto& marsh = std::get<Sphere>(doc::findRegion(plain, "marsh")->shape);
        const QJsonValue east = namedIn(world()["regions"], "marsh")["outline"][0][0];
        QNEAR(east[0].toDouble(), marsh.center.x + marsh.radius, 0.01);
        QNEAR(east[1].toDouble(), marsh.center.z, 0.01);
        QVERIFY(namedIn(world()["regions"], "world")["outline"].toArray().isEmpty());
        QCOMPARE(world()["axes"]["up"]["z"].toDouble(), 1.0);
        QCOMPARE(world()["axes"]["north"]["x"].toDouble(), 1.0);
    }

    void noTextBreaksOut() {
        const std::string text = "</title></script><script>alert(1)</script><!-- & \"";
        const doc::Document hostile{.name = text, .preview = {.markers = {{"2026-01-01", text}}}};
        const QByteArray html = pageOf(hostile);
        QVERIFY(!html.contains("<script>alert"));
        const QJsonValue data = dataOfPage(html);
        QCOMPARE(data["title"].toString().toStdString(), text);
        QCOMPARE(data["worlds"][0]["markers"][0]["text"].toString().toStdString(), text);
        QCOMPARE(pageOf(hostile), html);
    }

    void aMasksRingsHoldJustItsPixels() {
        QVERIFY(rc::check([] {
            const auto tile = rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, ~0ULL));
            const Mask mask = maskOf({*tile, *tile, *tile, *tile});
            const std::vector<Ring> rings = ringsOf(mask);
            int wrong = 0;
            for (int pixel = 0; pixel < 256; ++pixel) {
                const int row = pixel / 16;
                const Vec2 at = mask.fromPixels({pixel % 16 + 0.5, row + 0.5});
                const auto around = std::ranges::count_if(rings, [&](const Ring& ring) {
                    QPolygonF polygon;
                    for (const Vec2 point : ring) {
                        polygon << QPointF(point.x, point.z);
                    }
                    return polygon.containsPoint({at.x, at.z}, Qt::OddEvenFill);
                });
                wrong += (around % 2 == 1) != mask.stencil->holds(pixel % 16, row) ? 1 : 0;
            }
            RC_ASSERT(wrong == 0);
        }));
    }

    void aLargeTerrainIsThinnedAndKeepsItsPlace() {
        auto grid = std::make_shared<doc::HeightGrid>(doc::HeightGrid{2049, 513});
        for (int at = 0; at < 2049 * 513; ++at) {
            grid->samples.push_back(static_cast<std::uint16_t>(at % 2049 * 10));
        }
        const QJsonValue terrain = terrainData({grid, {100, 0}, 4096, -5, 900});
        QCOMPARE(terrain["columns"].toInt(), 1025);
        QCOMPARE(terrain["rows"].toInt(), 257);
        QCOMPARE(terrain["bounds"]["low"].toArray(), (QJsonArray{-1948, -512}));
        // An even slope misses its prediction only along the first row.
        const QByteArray bytes = QByteArray::fromBase64(terrain["samples"].toString().toLatin1());
        QCOMPARE(bytes.count(static_cast<char>(128 + 20)), 1024);
        QCOMPARE(bytes.count(static_cast<char>(128)), 1025 * 257 - 1024);
    }

    void aMapPictureGoesInWithoutItsOwnTexts() {
        const QTemporaryDir folder;
        QImage picture(4000, 2000, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        picture.setText("Source", "/home/mei/map.psd");
        QVERIFY(picture.save(folder.filePath("map.png")));
        doc::Document document{.preview = {.map = doc::MapImage{"map.png", {10, 0}, 1000}}};
        const QJsonValue data = *pictureData(document, folder.filePath("a.almanac"));
        const QByteArray file =
            QByteArray::fromBase64(data["url"].toString().section(',', 1).toLatin1());
        QCOMPARE(QImage::fromData(file).size(), QSize(1536, 768));
        QVERIFY(!file.contains("/home/mei"));
        QCOMPARE(data["bounds"]["high"].toArray(), (QJsonArray{510, 250}));

        document.preview.map->file = "gone.png";
        const auto page =
            makePage({.project = {document, folder.filePath("a.almanac")}, .years = 1});
        QVERIFY(page && page->warnings.size() == 1);
    }

    void theReportOfAHugeWorldCoversItsLargestRegions() {
        doc::Document document;
        for (std::size_t index = 1; index <= mostReportedRegions + 2; ++index) {
            doc::insertRegion(document, {.id = 'r' + std::to_string(index),
                                         .shape = Sphere{{500.0 * index, 0, 0}, 1.0 * index}});
        }
        const QJsonValue world = QJsonValue(dataOfPage(pageOf(document)))["worlds"][0];
        QCOMPARE(world["regions"].toArray().size(), mostReportedRegions + 2);
        QCOMPARE(namedIn(world["regions"], "r1")["spot"]["x"].toDouble(), 500.0);
        QVERIFY(world["report"]["en"]["note"].toString().endsWith(
            "The 2 smallest regions are left out."));
        QCOMPARE(world["report"]["en"]["sections"].toArray().last()["region"], "r3");
    }

    void aCancelledPageIsEmpty() {
        const SharedProject project{sampleWorld()};
        const auto page = makePage({project, project}, [](double) { return false; });
        QVERIFY(page && page->html.isEmpty());
    }

    void aProgramWithoutItsPageSaysSo() {
        const QTemporaryDir folder;
        QVERIFY(host::writeFile(folder.filePath("cut.html"), m_html.left(5000)).empty());
        for (const char* name : {"cut.html", "none.html"}) {
            const auto shell = host::ReviewShell::load(folder.filePath(name));
            QVERIFY(!shell && shell.problems()[0].cause.text().ends_with("missing or damaged."));
        }
    }
};

ALMANAC_TEST(SharedPageTest)

} // namespace almanac::editor::share

#include "shared_page_test.moc"
