#include "authoring/edits/finish_edit.h"
#include "authoring/merge/merge.h"
#include "authoring/tests/projects.h"
#include "authoring/validate/validate.h"
#include "editor_ui/tests/merging/gestures.h"
#include "testing/testing.h"

#include <QRegularExpression>

namespace almanac::editor {

using namespace testing;
using doc::test::must;

class MergedEditsTest : public QObject {
    Q_OBJECT

    static doc::Document saved(const doc::Document& document) {
        return must(doc::readProject(doc::writeProject(document)));
    }

    static doc::Document opened(doc::Document document) {
        doc::identify(document);
        return document;
    }

    static doc::Document made(doc::Document document, const Gesture& gesture, Hash entropy) {
        for (const Workspace::Edit& step : gesture.steps) {
            const doc::Document before = document;
            step(document);
            doc::finishEdit(before, document, entropy++);
        }
        return document;
    }

    /// Without what depends on which edit came first and means nothing: the names that only keep
    /// things apart, and the order of keys.
    static std::string essenceOf(doc::Document document) {
        const auto clear = [](auto& list) {
            for (auto& item : list) {
                item.draws.clear();
            }
        };
        clear(document.weathers);
        clear(document.timelines);
        clear(document.values);
        for (doc::Shared<doc::Region>& region : document.regions) {
            doc::Region& own = region.edit();
            own.sortsAs.clear();
            for (auto& [value, curve] : own.climate) {
                std::ranges::sort(curve.year, {}, &doc::Key::x);
                std::ranges::sort(curve.day, {}, &doc::Key::x);
            }
        }
        document.nature.layerDraws.clear();
        static const QRegularExpression uid(",?\\n *\"uid\": \"[^\"]*\"");
        return QString::fromStdString(doc::writeProject(document))
            .remove(uid)
            .replace("{,", "{")
            .toStdString();
    }

    const doc::Document m_start = doc::test::project(
        "'values': [{'id': 'pollen'}], 'weathers': [{'id': 'rain', 'layer': 'falling'},"
        " {'id': 'hail', 'layer': 'falling', 'effects': {'pollen': {'set': 0}}}, {'id': 'mist'}],"
        "'regions': [{'id': 'land', 'chances': {'rain': 0.1}, 'stretches': {'falling': 0.6},"
        "  'climate': {'temperature': {'year': [['01-20', 2], ['07-20', 18]]}}},"
        " {'id': 'fen', 'priority': 1, 'shape': {'sphere': {'radius': 90}}, 'chances': {'mist': "
        "0.3},"
        "  'climate': {'temperature': {'day': [['04:00', 9], ['14:00', 17]]}}}],"
        "'timelines': [{'id': 'raid', 'start': '2026-09-01T20:00', 'region': 'fen', 'clips':"
        " [{'effects': {'fog': {'set': 12}}}, {'at': 7200, 'force': 'rain'}, {'at': 7200, 'force': "
        "'rain'}]}],"
        "'responses': [{'id': 'sneezes', 'input': 'pollen', 'keys': [[0, 0], [1, 9]]}],"
        "'water': {'whirlpools': [{'id': 'maw'}]}");

private slots:
    void twoEditsMergeIntoBothOrConflict() {
        constexpr int pairsEach = 12;
        int clean = 0;
        int all = 0;
        QVERIFY(rc::check([&] {
            dice = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<Hash>()));
            doc::Document history = opened(m_start);
            for (int edit = anyBelow(5); edit > 0; --edit) {
                const WallClock clock(must(doc::buildPack(history)));
                const doc::Document next = made(history, anyGesture(history, clock), 100 * edit);
                history = doc::validate(next).empty() ? next : history;
            }
            const doc::Document base = saved(history);
            const doc::Document seen = opened(base);
            const WallClock clock(must(doc::buildPack(base)));
            for (int pair = 0; pair < pairsEach; ++pair, ++all) {
                const Gesture first = anyGesture(seen, clock);
                const Gesture second = anyGesture(seen, clock);
                const doc::Document ours = made(seen, first, 1000);
                const doc::Document theirs = made(seen, second, 2000);
                const doc::Merged merged =
                    must(doc::mergeProjects(base, saved(ours), saved(theirs)));
                if (!merged.clean()) {
                    continue;
                }
                ++clean;
                // The same change on both sides counts once.
                const std::array right{essenceOf(made(ours, second, 2000)),
                                       essenceOf(made(theirs, first, 1000)),
                                       ours == theirs ? essenceOf(ours) : ""};
                if (const std::string result = essenceOf(merged.document);
                    std::ranges::count(right, result) == 0) {
                    std::string places;
                    for (const auto& edit : doc::editsBetween(must(doc::readProject(right[0])),
                                                              must(doc::readProject(result)))) {
                        places += ' ' + edit.place.text();
                    }
                    RC_FAIL(first.name + ", and " + second.name + ", differ from doing both at" +
                            places);
                }
            }
        }));
        // A merge that always found a conflict would pass otherwise.
        QVERIFY2(clean > all * 3 / 4, qPrintable(QString("%1 of %2").arg(clean).arg(all)));
    }
};

ALMANAC_TEST(MergedEditsTest)

} // namespace almanac::editor

#include "merged_edits_test.moc"
