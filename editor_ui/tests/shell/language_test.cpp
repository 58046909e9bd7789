#include "authoring/fields/fields.h"
#include "authoring/json/project_json.h"
#include "authoring/review/review.h"
#include "authoring/validate/validate.h"
#include "editor_ui/shell/language.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/files.h"
#include "render/scene/graphics_api.h"
#include "testing/testing.h"

#include <QRegularExpression>

namespace almanac::editor {

using namespace testing;

class LanguageTest : public QObject {
    Q_OBJECT

    /// Those that hold words and no Chinese, one a line.
    static QString stillEnglish(QStringList texts) {
        static const QRegularExpression english(R"(^\P{Han}*[a-z]{2}\P{Han}*$)");
        texts.removeDuplicates();
        return texts.filter(english).join('\n');
    }

    template <class... Structs> static QStringList fieldTexts() {
        QStringList texts;
        const auto add = [&](const auto& fields) {
            for (const doc::FieldInfo& field : fields) {
                texts << modelText(field.label) << modelText(field.help);
                for (const std::string_view label : field.choiceLabels) {
                    texts << modelText(label);
                }
            }
        };
        (add(doc::fieldsOf<Structs>()), ...);
        return texts;
    }

    std::optional<Translations> m_chinese;

private slots:
    void initTestCase() {
        without3d();
        m_chinese.emplace("zh_CN");
    }

    void everyFieldValueAndTemplateIsTranslated() {
        QStringList texts =
            fieldTexts<doc::Document, doc::Site, Place, DaylightSaving, ClockChange, doc::Clock,
                       DayAndNight, Space, Planet, Month, Season, Moon, doc::Nature,
                       doc::CustomValue, doc::Parameter, doc::Response, doc::Weather, doc::Effect,
                       doc::Region, Sphere, Box, Polygon, doc::Timeline, doc::Clip, doc::Storm,
                       doc::Water, doc::WaterBody, RiverPoint, doc::Whirlpool, doc::Preview,
                       doc::MapImage, doc::Terrain, Mask, doc::Globe, doc::Bookmark, doc::Marker,
                       doc::ReviewNote, doc::NoteCamera, doc::Target>();
        for (const BuiltInValue& value : builtInValues) {
            texts << valueLabel(value.name) << modelText(value.group) << modelText(value.help);
        }
        for (const SettingInfo& setting : settingTable) {
            texts << modelText(setting.label) << modelText(setting.help);
        }
        for (const doc::Template& source : doc::templates()) {
            texts << modelText(source.label) << modelText(source.summary);
        }
        QVERIFY2(stillEnglish(texts).isEmpty(), qPrintable(stillEnglish(texts)));
    }

    void theWindowsCommandsAndRowsAreTranslated() {
        Editor it;
        QStringList texts;
        for (const QAction* action : it.window.findChildren<QAction*>()) {
            if (!action->objectName().isEmpty() && action->objectName() != "language") {
                texts << action->text();
            }
        }
        for (const render::GraphicsApi& api : render::graphicsApis()) {
            texts.removeAll(api.name);
        }
        for (const char* place : {"", "regions[marsh]", "weathers[rain]", "responses[lanterns]",
                                  "timelines[hurricane_maren].clips[1]"}) {
            it.workspace.showPlace(placeAt(place));
            for (const FormRow* row : it.window.findChildren<FormRow*>()) {
                // A row for one of the project's own names is labelled with it.
                if (row->isVisible() && !row->objectName().endsWith('.' + row->label())) {
                    texts << row->label();
                }
            }
        }
        QVERIFY2(stillEnglish(texts).isEmpty(), qPrintable(stillEnglish(texts)));
    }

    void whyAFileCannotBeReadIsTranslated() {
        Problems problems = host::readFile("no such file").problems();
        for (const char* json :
             {"{", "[]", "{}", R"({"format": 99})", R"({"format": 1, "sed": 2, "name": 3})",
              R"({"format": 1, "regions": [{"climate": {"fog": {"year": [["13-01", 1]]}}}]})"}) {
            problems.push_back(doc::readProject(json).problems().front());
        }
        for (const Problem& problem : problems) {
            QCOMPARE(stillEnglish({translated(problem.cause), translated(problem.remedy)}), "");
        }
    }

    void aProblemIsTranslatedAroundWhatItQuotes() {
        doc::Document document = sampleWorld();
        doc::editRegion(document, "world")->chances["rain"] = {doc::flatTrack(0.99)};
        const Problem warning = doc::review(document).at(0);
        QVERIFY2(problemText(warning).contains(QRegularExpression(R"(^\p{Han}.*"rain".*\d%)")),
                 qPrintable(problemText(warning)));
        QCOMPARE(problemText(*doc::idProblem("50%1")).left(11), "\"50%1\" 不能用作");

        document.site.place.latitude = 91;
        document.weathers[0].during = {"nothing_like_it"};
        document.timelines[0].clips[0].length = 1;
        document.timelines[0].clips[0].hold = true;
        document.values[0].max = -1;
        for (const Problem& error : doc::validate(document)) {
            QCOMPARE(stillEnglish({translated(error.cause), translated(error.remedy)}), "");
        }
    }
};

ALMANAC_TEST(LanguageTest)

} // namespace almanac::editor

#include "language_test.moc"
