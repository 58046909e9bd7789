#include "testing/testing.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace almanac::app::test {

/// A string in the sources, with those that the compiler joins to it.
struct Literal {
    QString text;
    bool isPattern = false;
    std::optional<int> arguments{}; ///< Of a pattern that is filled on the spot.
};

namespace {

QStringList tokensOf(const QString& code) {
    // Comments, raw strings, strings, words and numbers, characters, and any other sign.
    static const QRegularExpression token(
        R"(//[^\n]*|/\*.*?\*/|R\x22([^(\s]*)\(.*?\)\1\x22|\x22(?:\\.|[^\x22\\])*+\x22)"
        R"(|\d[\w\x27.]*|\w+|\x27(?:\\.|[^\x27\\])+\x27|\S)",
        QRegularExpression::DotMatchesEverythingOption);
    QStringList tokens;
    for (const auto& match : token.globalMatch(code)) {
        if (const QString text = match.captured();
            !text.startsWith("//") && !text.startsWith("/*")) {
            tokens << text;
        }
    }
    return tokens;
}

int argumentsFrom(const QStringList& tokens, qsizetype open) {
    int count = 1;
    for (qsizetype at = open + 1, depth = 1; depth > 0; ++at) {
        const QString& sign = tokens.at(at);
        depth += (sign == "(" || sign == "{" ? 1 : 0) - (sign == ")" || sign == "}" ? 1 : 0);
        count += depth == 1 && sign == "," ? 1 : 0;
    }
    return count;
}

std::vector<Literal> literalsIn(const QString& code) {
    static const QRegularExpression escape(R"(\\(\W))");
    const QStringList tokens = tokensOf(code);
    std::vector<Literal> literals;
    for (qsizetype at = 1; at < tokens.size(); ++at) {
        const QString& token = tokens[at];
        if (token.endsWith('"')) {
            if (!tokens[at - 1].endsWith('"')) {
                literals.emplace_back();
            }
            literals.back().text += token.startsWith('R')
                                        ? token.section('(', 1).section(')', 0, -2)
                                        : token.mid(1).chopped(1).replace(escape, "\\1");
        } else if (token == "_msg") {
            literals.back().isPattern = true;
            if (tokens.value(at + 1) == "(") {
                literals.back().arguments = argumentsFrom(tokens, at + 1);
            }
        }
    }
    return literals;
}

QStringList gapsOf(const QString& text) {
    static const QRegularExpression gap("%[1-9]");
    QStringList gaps;
    for (const auto& match : gap.globalMatch(text)) {
        gaps << match.captured();
    }
    gaps.sort();
    gaps.removeDuplicates();
    return gaps;
}

} // namespace

/// Holds the messages in the sources against their translations, without provoking any.
class MessagesTest : public QObject {
    Q_OBJECT

    void readSources(const QString& module) {
        // The header that defines the suffix is the only place where it may stand without a
        // pattern.
        static const QRegularExpression noPart("/(tests|benchmarks|engines)/|/base/message\\.h$");
        const QString folder = m_root.filePath(module);
        QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            if (!file.fileName().mid(folder.size()).contains(noPart)) {
                QVERIFY(file.open(QIODevice::ReadOnly));
                std::ranges::move(literalsIn(QString::fromUtf8(file.readAll())),
                                  std::back_inserter(m_literals));
            }
        }
    }

    QDir m_root{ALMANAC_DOCS_DIR "/.."};
    std::vector<Literal> m_literals;
    QMap<QString, QString> m_chinese;

private slots:
    void initTestCase() {
        for (const char* module : {"core", "plugins", "render", "editor_ui", "app"}) {
            readSources(module);
        }
        QFile file(m_root.filePath("editor_ui/translations/model_zh_CN.ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
                QVERIFY2(!m_chinese.contains(source), qPrintable(source));
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const bool finished = !xml.attributes().hasAttribute("type");
                m_chinese[source] = finished ? xml.readElementText() : QString();
            }
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        }
        QVERIFY(std::ranges::count(m_literals, true, &Literal::isPattern) > 500);
    }

    void patternsAreFoundHoweverTheyAreWritten() {
        const auto found = literalsIn(
            "f('\"', 1'000, \"a %1 \" // \"no\"_msg\n \"\\\"b\\\"\"_msg(g(1, 2), {3, 4}), \"c\");");
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].text, "a %1 \"b\"");
        QVERIFY(found[0].isPattern && found[0].arguments == 2 && !found[1].isPattern);
        QCOMPARE(literalsIn("f(R\"-(a \"(b)\")-\");").at(0).text, "a \"(b)\"");
    }

    void everyMessageHasChinese() {
        static const QRegularExpression word("[a-z]{2}");
        static const QRegularExpression han(R"(\p{Han})");
        QStringList lacking;
        for (const Literal& literal : m_literals) {
            const QString chinese = m_chinese.value(literal.text);
            if (literal.isPattern &&
                (chinese.isEmpty() || (literal.text.contains(word) && !chinese.contains(han)))) {
                lacking << '"' + literal.text + '"';
            }
        }
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking.join('\n')));
    }

    void everyGapIsFilledAndTranslated() {
        QStringList wrong;
        for (const Literal& literal : m_literals) {
            if (literal.arguments && literal.arguments != gapsOf(literal.text).size()) {
                wrong << literal.text;
            }
        }
        for (const auto& [english, chinese] : m_chinese.asKeyValueRange()) {
            if (gapsOf(english) != gapsOf(chinese)) {
                wrong << chinese;
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    /// Besides patterns, the catalogue has the labels and the help of the tables.
    void noTranslationIsStale() {
        QMap<QString, QString> stale = m_chinese;
        for (const Literal& literal : m_literals) {
            if (literal.isPattern || gapsOf(literal.text).isEmpty()) {
                stale.remove(literal.text);
            }
        }
        QVERIFY2(stale.isEmpty(), qPrintable(stale.keys().join('\n')));
    }
};

ALMANAC_TEST(MessagesTest)

} // namespace almanac::app::test

#include "messages_test.moc"
