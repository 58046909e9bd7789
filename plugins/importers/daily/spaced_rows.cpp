#include "plugins/importers/daily/spaced_rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace almanac::station {

namespace {

constexpr qsizetype sampledLetters = 1 << 16;
constexpr qsizetype longestSpacedLine = 4000;

struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
};

std::vector<Span> wordsIn(QStringView line) {
    std::vector<Span> words;
    for (qsizetype at = 0; at < std::min(line.size(), longestSpacedLine); ++at) {
        if (line[at] == ' ' || (at == 0 && line[at] == '#')) {
            continue;
        }
        if (words.empty() || words.back().end < at) {
            words.push_back({at, at});
        }
        ++words.back().end;
    }
    return words;
}

bool holdsDigit(QStringView text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

/// Two or more words, mostly numbers, whose commas are all decimal ones.
bool isSpacedNumbers(QStringView line) {
    static const QRegularExpression otherComma(R"((?<!\d),|,(?!\d)|[-/:,.]\d+,|,\d+[-/:,.])");
    const std::vector<Span> words = wordsIn(line);
    const auto numbers = std::ranges::count_if(words, [&](const Span& word) {
        const QStringView text = line.sliced(word.start, word.end - word.start);
        return holdsDigit(text) || text.startsWith(u"--");
    });
    return numbers >= 2 && numbers * 2 > std::ssize(words) &&
           !line.toString().replace(" -", " ").contains(otherComma);
}

/// Of the rows that have the usual number of words.
std::vector<Span> columnSpans(const QString& text) {
    std::map<std::size_t, std::pair<int, std::vector<Span>>> byCount;
    for (const QStringView line : QStringView(text).left(sampledLetters).tokenize(u'\n')) {
        if (isSpacedNumbers(line)) {
            std::vector<Span> words = wordsIn(line);
            // What follows the last number is a remark.
            while (line[words.back().start].isLetter() &&
                   words.back().end - words.back().start > 4 &&
                   !holdsDigit(line.mid(words.back().start))) {
                words.pop_back();
            }
            auto& [count, spans] = byCount.try_emplace(words.size(), 0, words).first->second;
            ++count;
            std::ranges::transform(spans, words, spans.begin(), [](Span all, Span word) {
                return Span{std::min(all.start, word.start), std::max(all.end, word.end)};
            });
        }
    }
    // A column may be blank in most rows, so the widest that is no rarity counts.
    int rows = 0;
    std::vector<Span> widest;
    for (auto& [width, found] : byCount) {
        if (found.first * 20 > rows) {
            widest = std::move(found.second);
        }
        rows += found.first;
    }
    return widest;
}

qsizetype nearestColumn(const std::vector<Span>& columns, Span word) {
    return std::ranges::max_element(columns, {},
                                    [=](Span column) {
                                        return std::min(column.end, word.end) -
                                               std::max(column.start, word.start);
                                    }) -
           columns.begin();
}

} // namespace

bool isSpaced(const QString& text) {
    int balance = 0;
    for (const QStringView line : QStringView(text).left(sampledLetters).tokenize(u'\n')) {
        balance += isSpacedNumbers(line) ? 1 : holdsDigit(line) ? -1 : 0;
    }
    return balance > 0;
}

void forEachSpacedRow(const QString& text, const std::function<bool(const QStringList&)>& take) {
    const std::vector<Span> columns = columnSpans(text);
    const bool lineUp = std::ranges::adjacent_find(columns, [](Span left, Span right) {
                            return left.end > right.start;
                        }) == columns.end();
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const std::vector<Span> words = wordsIn(line);
        QStringList row;
        for (const Span& word : words) {
            row << line.sliced(word.start, word.end - word.start).toString();
        }
        const bool numbers = isSpacedNumbers(line);
        if (lineUp && !words.empty() &&
            (words.size() != columns.size() ||
             (numbers && words.back().start > columns.back().end))) {
            QStringList placed(std::ssize(columns));
            for (qsizetype index = 0; index < row.size(); ++index) {
                if (numbers && words[index].start > columns.back().end) {
                    placed << row[index];
                } else {
                    QString& cell = placed[nearestColumn(columns, words[index])];
                    cell += (cell.isEmpty() ? "" : " ") + row[index];
                }
            }
            row = placed;
        } else if (numbers && words.size() < columns.size()) {
            row = {row.join(' ') + " …"};
        }
        if (!take(row)) {
            return;
        }
    }
}

} // namespace almanac::station
