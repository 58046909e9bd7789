#include "editor_ui/chances/chance_paste.h"
#include "editor_ui/curves/key_table.h"
#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/tests/panels/panel_support.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::editor;
using namespace almanac::testing;

/// Tables as people copy them give the same result as a clean one, or a message naming the cause.
class PastedTablesTest : public QObject {
    Q_OBJECT

private slots:
    void chancesReadAlike_data();
    void chancesReadAlike();
    void wholeYearsReadAlike_data();
    void wholeYearsReadAlike();
    void chancesAreRefused_data();
    void chancesAreRefused();
    void keysReadAlike_data();
    void keysReadAlike();
    void keysAreRefused_data();
    void keysAreRefused();
    void anyTextIsReadOrRefused();

private:
    /// At rain in August.
    Result<PastedChances> chances(const QString& text) {
        return readChanceTable(m_sheet, text, {{0, 1, 2, 3}, 7});
    }
    Result<doc::Track> keys(const QString& text) {
        return readKeyTable(*readTrack(m_workspace, m_workspace.curveFocus(), CurvePart::Year),
                            text);
    }

    Workspace m_workspace{valleyWorld()};
    ChanceSheet m_sheet{m_workspace, "world"};
};

namespace {

void addPastes(std::initializer_list<std::pair<const char*, QString>> pastes) {
    QTest::addColumn<QString>("text");
    for (const auto& [name, text] : pastes) {
        QTest::newRow(name) << text;
    }
}

/// Each is named by what its message must say.
template <class T> void checkRefusal(const Result<T>& result) {
    QVERIFY(!result);
    const QString message = pasteMessage(result.problems());
    QVERIFY2(message.contains(QString(QTest::currentDataTag()).section(" (", 0, 0)),
             qPrintable(message));
}

void checkCells(const Result<PastedChances>& pasted, const ChanceCells& expected) {
    QVERIFY2(pasted, pasted ? "" : pasted.problems().front().cause.text().c_str());
    QVERIFY(std::ranges::is_permutation(pasted->cells, expected));
    QVERIFY(!pasted->asFractions);
}

} // namespace

void PastedTablesTest::chancesReadAlike_data() {
    addPastes({
        {"clean", "\tAug\tSep\nrain\t12.5\t30\nheavy_snow\t0\t4\n"},
        {"Windows", "\uFEFF\tAug\tSep\r\nrain\t12.5\t30\r\nheavy_snow\t0\t4\r\n"},
        {"commas", "weather,Aug,Sep\nrain,12.5,30\nheavy_snow,0,4"},
        {"quoted", "\"\",\"Aug\",\"Sep\"\n\"rain\",\"12,5\",\"30\"\n\"heavy_snow\",\"0\",\"4\""},
        {"semicolons, decimal commas", ";Aug;Sep\nrain;12,5;30\nheavy_snow;0;4"},
        {"separator hint", "sep=;\n;Aug;Sep\nrain;12,5;30\nheavy_snow;0;4"},
        {"percent signs", "\tAug\tSep\nrain\t12,50\u00a0%\t30%\nheavy_snow\t0%\t4 %"},
        {"percent in the labels", "\tAug (%)\tSep (%)\nRain %\t12.5\t30\nheavy_snow\t0\t4"},
        {"padding", " , Aug , Sep \n rain , 12.5 , 30 \n heavy_snow , 0 , 4 "},
        {"title", "Valley; second draft, by Ana\n\n,Aug,Sep\nrain,12.5,30\nheavy_snow,0,4"},
        {"two titles", "Valley\nDraft; unchecked\n,Aug,Sep\nrain,12.5,30\nheavy_snow,0,4"},
        {"title in two cells", "Valley\t2026\n\tAug\tSep\nrain\t12.5\t30\nheavy_snow\t0\t4"},
        {"margins", "\t\t\t\t\n\t\tAug\tSep\t\n\t\t\t\t\n\train\t12.5\t30\t\n\theavy_snow\t0\t4\t"},
        {"empty column", "\tAug\t\tSep\nrain\t12.5\t\t30\nheavy_snow\t0\t\t4"},
        {"no corner", "Aug\tSep\nrain\t12.5\t30\nheavy_snow\t0\t4"},
        {"long names", "\tAUGUST\tSept.\nRain\t12.5\t30\nHeavy Snow\t0\t4"},
        {"German", "\tAugust\tSeptember\nrain\t12,5\t30\nheavy-snow\t0\t4"},
        {"French", "\taoût\tsept.\nrain\t12,5\t30\nheavy_snow\t0\t4"},
        {"Chinese", "天气\t8月\t九月\nrain\t12.5％\t30％\nheavy_snow\t0\t4"},
        {"months as dates", "\tAug-26\t2026-09\nrain\t12.5\t30\nheavy_snow\t0\t4"},
        {"numbered months down", "Month\train\theavy_snow\n8\t12.5\t0\n9\t30\t4"},
        {"another order", "\tSep\tAug\nheavy_snow\t4\t0\nrain\t30\t12.5"},
        {"transposed", "Month\train\theavy_snow\nAug\t12.5\t0\nSep\t30\t4"},
        {"totals", "\tAug\tSep\tYear\nrain\t12.5\t30\t21\nheavy_snow\t0\t4\t2\nFair\t87.5\t66\t77"},
        {"names last", "Aug,Sep,weather\n12.5,30,rain\n0,4,heavy_snow"},
        {"remarks", ",Aug,Sep,Remarks\nrain,12.5,30,\"wet\tspell\"\nheavy_snow,0,4,"},
        {"remarks, transposed", ",rain,heavy_snow,Remarks\nAug,12.5,0,ok\nSep,30,4,"},
        {"footnote", "\tAug\tSep\nrain\t12.5\t30\nheavy_snow\t0\t4\n\nFrom the design brief"},
        {"no months", "rain\t12.5\t30\nheavy_snow\t0\t4"},
        {"no months, transposed", "rain\theavy_snow\n12.5\t0\n30\t4"},
        {"no weathers", "Aug\tSep\n12.5\t30\n0\t4"},
        {"no weathers, transposed", "Aug\t12.5\t0\nSep\t30\t4"},
        {"bare", "12.5\t30\n0\t4"},
        {"wiki table",
         "| | Aug | Sep |\n|---|--:|--:|\n| rain | 12.5 | 30 |\n| heavy_snow | 0 | 4 |"},
    });
}

void PastedTablesTest::chancesReadAlike() {
    QFETCH(QString, text);
    checkCells(chances(text), {{0, 7, 0.125}, {0, 8, 0.3}, {1, 7, 0}, {1, 8, 0.04}});
}

void PastedTablesTest::wholeYearsReadAlike_data() {
    const QString counted = "1\t2\t3\t4\t5\t6\t7\t8\t9\t10\t11\t12";
    addPastes({
        {"bare", counted},
        {"named", "rain\t" + counted},
        {"numbered", '\t' + counted + "\nrain\t" + counted},
        {"initials", "J\tF\tM\tA\tM\tJ\tJ\tA\tS\tO\tN\tD\n" + counted},
        {"a column", "Rain\n" + QString(counted).replace('\t', '\n')},
        {"a bare column", QString(counted).replace('\t', '\n')},
        {"with notes", '\t' + counted + "\tNotes\nrain\t" + counted + "\twet autumn"},
    });
}

void PastedTablesTest::wholeYearsReadAlike() {
    QFETCH(QString, text);
    ChanceCells expected;
    for (int month = 0; month < 12; ++month) {
        expected.push_back({0, month, (month + 1) / 100.0});
    }
    checkCells(chances(text), expected);
}

void PastedTablesTest::chancesAreRefused_data() {
    addPastes({
        {"no table", " \n\t\n"},
        {"“sleet” is no weather", "\tAug\tSep\nrain\t1\t2\nsleet\t3\t4"},
        {"“Smarch” is no month", "\tAug\tSmarch\nrain\t10\t20"},
        {"“#DIV/0!”, for rain in Sep", "\tAug\tSep\nrain\t10\t#DIV/0!"},
        {"“1,234”", "rain\t1,234"},
        {"140% is out of range for rain in Aug", "rain\t140"},
        {"“Rain” is there twice", "rain\t10\nRain\t20"},
        {"“August” is there twice", "\tAug\tAugust\nrain\t10\t20"},
        {"counts “days”", "Wet days a month\n\tAug\tSep\nrain\t10\t12"},
        {"more numbers than months", ",Aug,Sep\nrain,12,5,30"},
        {"commas could separate two columns", "12,5\n30,5"},
        {"6 columns do not fit from Aug", "5\t5\t5\t5\t5\t5"},
        {"5 rows do not fit", "5\n5\n5\n5\n5"},
        {"“01/08/2026” is no month", "\t01/08/2026\t01/09/2026\nrain\t10\t20"},
        {"Empty rows", "5\n\n7"},
        {"Empty rows or columns", "\t\t5"},
        {"holds no chances", "weather,Aug,Sep"},
        {"too large", QString("1\t").repeated(600'000)},
    });
}

void PastedTablesTest::chancesAreRefused() {
    QFETCH(QString, text);
    checkRefusal(chances(text));
}

void PastedTablesTest::keysReadAlike_data() {
    addPastes({
        {"clean", "01-15\t-2.5\n04-15\t8\n07-15\t21\n"},
        {"months", "January\t-2.5\nApr\t8\njul.\t21"},
        {"dates", "15 Jan,-2.5\n\"April 15, 2026\",8\n2026-07-15,21"},
        {"decimal commas", "15.1.;−2,5\r\n15.4.;8\r\n15.7.;21\r\n"},
        {"heading", "Valley\n\nMonth\tMean (°C)\nJan\t-2.5 °C\nApr\t8\nJul\t21"},
        {"another unit", "Month\t°F\nJan\t27.5\nApr\t46.4\nJul\t294.15 K"},
        {"values first", "Mean\tMonth\n°C\t\n-2.5\tJan\n8\tApr\n21\tJul"},
        {"across", "Jan\tApr\tJul\n-2.5\t8\t21"},
        {"across, labelled", "Month\tJan\tApr\tJul\nMean\t-2.5\t8\t21"},
    });
}

void PastedTablesTest::keysReadAlike() {
    QFETCH(QString, text);
    const Result<doc::Track> read = keys(text);
    QVERIFY2(read, read ? "" : read.problems().front().cause.text().c_str());
    QCOMPARE(*read, (doc::Track{{14, -2.5}, {104, 8.0}, {195, 21.0}}));
}

void PastedTablesTest::keysAreRefused_data() {
    addPastes({
        {"both °F and °C", "From °F\nMonth\t°C\nJan\t28\nJul\t70"},
        {"“03/04” the day and the month", "03/04\t5\n03/20\t6"},
        {"“n/a” (in the first row)", "Jan\tn/a\nJul\t20"},
        {"no positions", "1\n2\n3"},
        {"third cell", "Jan\t1\t5\nApr\t2\t6\nJul\t3\t7"},
        {"twice", "Jan\t1\n15 Jan\t2"},
        {"two slopes", "Jan\t1\tfree\tsteep\t0"},
    });
}

void PastedTablesTest::keysAreRefused() {
    QFETCH(QString, text);
    checkRefusal(keys(text));
}

void PastedTablesTest::anyTextIsReadOrRefused() {
    const QStringList pieces{"\t",  "\t",  "\n", "\n", ",",   ";", "\"",    "|",     "rain", "mist",
                             "Aug", "Jan", "1",  "12", "0.5", "%", "Month", "total", "-",    " "};
    QVERIFY(rc::check([&](const std::vector<std::uint8_t>& picks) {
        for (std::size_t first = 0; first < picks.size(); ++first) {
            QString text;
            for (std::size_t pick = first; pick < std::min(first + 9, picks.size()); ++pick) {
                text += pieces[picks[pick] % pieces.size()];
            }
            const Result<PastedChances> pasted = chances(text);
            RC_ASSERT((pasted ? !pasted->cells.empty() : !pasted.problems().front().cause.empty()));
            for (const ChanceCell& cell : pasted ? pasted->cells : ChanceCells()) {
                RC_ASSERT(cell.month < 12 && m_sheet.refusal(cell).isEmpty());
            }
            const Result<doc::Track> read = keys(text);
            RC_ASSERT((read ? !read->empty() : !read.problems().front().cause.empty()));
        }
    }));
}

ALMANAC_TEST(PastedTablesTest)
#include "pasted_tables_test.moc"
