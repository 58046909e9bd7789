#include "authoring/compile/write_pack.h"
#include "runtime/pack/envelope.h"
#include "runtime/pack/load_pack.h"
#include "runtime/pack/stored_channels.h"
#include "runtime/sampler/sampler.h"
#include "runtime/tests/pack/full_model.h"
#include "testing/testing.h"

#include <QFile>

using namespace almanac;

class PackFileTest : public QObject {
    Q_OBJECT

    using Bytes = std::vector<std::uint8_t>;

    /// Empty if the pack loads, or if its refusal lacks a place or a remedy.
    static QString refusal(std::span<const std::uint8_t> bytes) {
        const Result<PackPtr> pack = loadPack(bytes);
        if (pack || pack.problems()[0].place.empty() || pack.problems()[0].remedy.empty()) {
            return {};
        }
        return QString::fromStdString(pack.problems()[0].cause.text());
    }

    const Bytes m_bytes = writePack(worlds::fullModel());

private slots:
    void aNewBuiltInValueRenumbersNothingInAPack() {
        const Channel today = channel::BuiltInCount;
        const Channel later = today + 4;
        for (Channel channel = 0; channel < today + 9; ++channel) {
            const Channel moved = channel < today ? channel : channel + 4;
            QCOMPARE(stored::numberOf(moved, later), stored::numberOf(channel, today));
            QCOMPARE(stored::channelOf(stored::numberOf(channel, today), later), moved);
        }
        QCOMPARE(stored::channelOf(stored::numberOf(today, later), later), today);
        QVERIFY(stored::channelOf(stored::numberOf(today, later), today) > 10'000);
    }

    void aModelComesBackWhole() {
        const Result<PackPtr> pack = loadPack(m_bytes);
        QVERIFY(pack);
        const Model& model = (*pack)->model();
        const Model original = worlds::fullModel();
        QVERIFY(writePack(model) == m_bytes);
        QVERIFY(model.planet == original.planet && model.site == original.site &&
                model.space == original.space);
        QVERIFY(model.climates[0].curves[0].value == original.climates[0].curves[0].value);
        QVERIFY(model.climates[0].settings == original.climates[0].settings);
        QVERIFY(model.climates[0].draws == 0U && !model.climates[1].draws &&
                !model.climates[1].place);
        QVERIFY(model.timelines[0].start == 0 && model.timelines[0].region == 0U &&
                !model.timelines[1].start);
        QVERIFY(model.timelines[0].clips[0].force == 0 && !model.timelines[1].clips[0].force);
        for (std::size_t index = 0; index < model.regions.size(); ++index) {
            QVERIFY(model.regions[index].shape == original.regions[index].shape);
        }
    }

    void aPackOfTheFirstFormatStillLoads() {
        QFile file(QFINDTESTDATA("tests/pack/format_1.almpack"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray frozen = file.readAll();
        const Result<PackPtr> pack = loadPack(Bytes(frozen.begin(), frozen.end()));
        QVERIFY(pack && writePack((*pack)->model()) == writePack(worlds::fullModelOfFormat1()));
    }

    void theBytesNeedNoAlignment() {
        Bytes shifted = m_bytes;
        shifted.insert(shifted.begin(), 0);
        QVERIFY(loadPack(std::span(shifted).subspan(1)));
    }

    void everyTruncationIsRefused() {
        for (std::size_t length = 0; length < m_bytes.size(); ++length) {
            const Bytes cut(m_bytes.begin(), m_bytes.begin() + length);
            QVERIFY(refusal(cut).contains("cut short"));
            QCOMPARE(looksLikePack(cut), length >= 8);
        }
        Bytes longer = m_bytes;
        longer.push_back(0);
        QVERIFY(refusal(longer).contains("damaged"));
    }

    void everyChangeOfOneByteIsRefused() {
        Bytes bytes = m_bytes;
        for (std::uint8_t& byte : bytes) {
            for (int change = 1; change < 256; ++change) {
                ++byte;
                QVERIFY(!loadPack(bytes));
            }
            ++byte;
        }
        QVERIFY(loadPack(bytes));
    }

    void otherFilesAreNamedAsSuch() {
        const std::string json = "{\"format\": 1}";
        QVERIFY(refusal(Bytes(json.begin(), json.end())).contains("not a pack"));
    }

    void aNewerPackNamesBothVersions() {
        for (const auto& [field, name, known] :
             {std::tuple(envelope::format, "format", packFormatVersion),
              std::tuple(envelope::model, "model", climateModelVersion)}) {
            Bytes bytes = m_bytes;
            envelope::write(bytes, field, 77);
            envelope::seal(bytes);
            QVERIFY(refusal(bytes).contains(QString("%1 version 77").arg(name)));
            QVERIFY(refusal(bytes).contains(QString("up to version %1").arg(known)));
        }
    }

    void aCorrectChecksumExcusesNothing() {
        Model model = worlds::fullModel();
        model.regions[0].climate = 7;
        QCOMPARE(loadPack(writePack(model)).problems()[0].place.text(), "regions[0].climate");
    }

    /// Whatever is changed under a correct checksum is refused, or else plays.
    void resealedChangesAreRefusedOrSafe() {
        int played = 0;
        for (std::size_t offset = envelope::byteCount; offset < m_bytes.size(); ++offset) {
            for (const std::uint8_t flip : {0x01, 0x44, 0xff}) {
                Bytes bytes = m_bytes;
                bytes[offset] ^= flip;
                envelope::seal(bytes);
                if (const Result<PackPtr> pack = loadPack(bytes)) {
                    Sampler sampler(*pack, {.room = {0, 0}});
                    for (const double value :
                         sampler.sample({.time = 5000, .ground = false}).values) {
                        QVERIFY2(std::isfinite(value), qPrintable(QString::number(offset)));
                    }
                    ++played;
                }
            }
        }
        QVERIFY(played > 100);
    }
};

ALMANAC_TEST(PackFileTest)
#include "pack_file_test.moc"
