#include "editor_ui/timeline/forecast_paste.h"

#include "authoring/text/text.h"
#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/timeline/forecast_table.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace almanac::editor {

namespace {

bool isOneOf(const QString& text, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [typed = looseName(text)](const char* word) {
        return typed == QString::fromUtf8(word);
    });
}

bool isBlank(const QString& cell) { return isOneOf(cell, {"", "–", "—", "n/a", "?"}); }
bool isDitto(const QString& cell) {
    return isOneOf(cell, {"\"", "''", "”", "〃", "same", "ditto"});
}
bool isFair(const QString& cell) {
    return isOneOf(cell, {"clear", "clearsky", "clearskies", "fair", "fine", "sun", "sunny", "none",
                          "dry", "晴"});
}

class ForecastBuilder {
    Q_DECLARE_TR_FUNCTIONS(ForecastBuilder)

public:
    explicit ForecastBuilder(Workspace& workspace)
        : m_workspace(workspace), m_pack(workspace.pack()), m_clock(m_pack) {}

    Result<Forecast> read(const QString& text) {
        // "Sun" is more often a day.
        const auto isEntry = [this](const QString& cell) {
            return !isBlank(cell) && !isOneOf(cell, {"sun"}) && weathersIn(cell.left(200));
        };
        const auto table = readForecastTable(text, m_clock, m_workspace.playhead().time(), isEntry);
        if (!table) {
            return table.problems();
        }
        for (const ForecastCell& cell : table->cells) {
            if (isDitto(cell.text) && !m_cells.empty() &&
                m_cells.back().span.to == cell.span.from) {
                m_cells.push_back({cell.span, m_cells.back().text});
            } else if (!isBlank(cell.text)) {
                m_cells.push_back(cell);
            }
        }
        if (m_cells.empty()) {
            return pasteProblem(tr("The table has headings, but no weather."));
        }
        m_forecast.span = {m_cells.front().span.from, m_cells.back().span.to};
        const auto first = std::span(m_cells).first(std::min<std::size_t>(m_cells.size(), 50));
        const auto amounts = std::ranges::count_if(first, [&](const ForecastCell& cell) {
            return splitAmount(cell.text) && !isEntry(cell.text);
        });
        if (const auto problem =
                2 * amounts >= std::ssize(first) ? addValueClips(*table) : addWeatherClips()) {
            return *problem;
        }
        if (const auto blanks = table->cells.size() - m_cells.size(); blanks > 0) {
            m_forecast.summary += ' ' + tr("Empty cells, left to nature: %1.").arg(blanks);
        }
        return m_forecast;
    }

private:
    const std::vector<Weather>& weathers() const { return m_pack->model().weathers; }

    Problem inCell(const ForecastCell& cell, const QString& cause) const {
        return pasteProblem(tr("At %1: %2").arg(m_clock.label(cell.span.from), cause));
    }

    /// By its id, or by the only id that differs in no more than case, spaces or an ending.
    std::optional<std::size_t> findWeather(const QString& name) const {
        if (const auto exact = m_pack->findWeather(name.toStdString())) {
            return exact;
        }
        const QString typed = looseName(name);
        for (const char* ending : {"", "s", "y"}) {
            std::vector<std::size_t> found;
            for (std::size_t index = 0; index < weathers().size(); ++index) {
                const QString id = looseName(QString::fromStdString(weathers()[index].id));
                if (id + ending == typed || typed + ending == id) {
                    found.push_back(index);
                }
            }
            if (!found.empty()) {
                return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    Result<WeatherSet> weathersIn(const QString& cell) const {
        static const QRegularExpression joint(QStringLiteral(R"([+,&/;\n、，]|\band\b|\bwith\b)"),
                                              QRegularExpression::CaseInsensitiveOption);
        WeatherSet set = 0;
        for (const QString& name : findWeather(cell) ? QStringList{cell} : cell.split(joint)) {
            const auto weather = findWeather(name.trimmed());
            if (!weather && (isFair(name) || name.trimmed().isEmpty())) {
                continue;
            }
            if (!weather) {
                const Message hint = doc::suggestionAmong(
                    name.trimmed().left(64).toLower().toStdString(), weathers(), &Weather::id);
                return pasteProblem(tr("the project has no weather called %1. %2")
                                        .arg(quoted(name), translated(hint)));
            }
            for (std::size_t other = 0; other < weathers().size(); ++other) {
                if (other != *weather && (set & weatherBit(other)) != 0 &&
                    weathers()[other].layer == weathers()[*weather].layer) {
                    return pasteProblem(
                        tr("%1 names two weathers of one layer. Keep one.").arg(quoted(cell)));
                }
            }
            set |= weatherBit(*weather);
        }
        return set;
    }

    /// Calls `visit` with the first and last of each unbroken run of the cells that `holds` for.
    template <class Holds, class Visit> void forRuns(const Holds& holds, const Visit& visit) const {
        for (std::size_t first = 0; first < m_cells.size(); ++first) {
            if (holds(first)) {
                std::size_t last = first;
                while (last + 1 < m_cells.size() && holds(last + 1) &&
                       m_cells[last + 1].span.from == m_cells[last].span.to) {
                    ++last;
                }
                visit(first, last);
                first = last;
            }
        }
    }

    double secondsTo(GameTime time) const {
        return static_cast<double>(time - m_forecast.span.from) / 1000;
    }

    /// Its fades lie across the cells' edges, and leave the middle of each at full strength.
    doc::Clip& addClip(std::size_t first, std::size_t last) {
        const auto shortest = std::ranges::min({m_cells[first].span.to - m_cells[first].span.from,
                                                m_cells[last].span.to - m_cells[last].span.from,
                                                m_clock.calendar().dayMs() / 24});
        const double half = std::floor(static_cast<double>(shortest) / 6000);
        const double at = secondsTo(m_cells[first].span.from) - half;
        return m_forecast.clips.emplace_back(
            doc::Clip{.at = at,
                      .length = secondsTo(m_cells[last].span.to) + half - at,
                      .fadeIn = 2 * half,
                      .fadeOut = 2 * half});
    }

    std::optional<Problem> addWeatherClips() {
        std::vector<WeatherSet> sets;
        for (const ForecastCell& cell : m_cells) {
            const Result<WeatherSet> set = weathersIn(cell.text);
            if (!set) {
                return inCell(cell, translated(set.problems().front().cause));
            }
            sets.push_back(*set);
        }
        forRuns(
            [](std::size_t) { return true; },
            [this](std::size_t first, std::size_t last) { addClip(first, last).forbidAll = true; });
        for (std::size_t weather = 0; weather < weathers().size(); ++weather) {
            forRuns([&](std::size_t cell) { return (sets[cell] & weatherBit(weather)) != 0; },
                    [&](std::size_t first, std::size_t last) {
                        addClip(first, last).force = weathers()[weather].id;
                    });
        }
        summarize(tr("the weather"));
        return std::nullopt;
    }

    /// A number, and whatever follows it.
    static std::optional<std::pair<double, QString>> splitAmount(const QString& cell) {
        static const QRegularExpression amount(
            QStringLiteral(R"(^([-+−]?[\d.,]+(?:[eE][-+]?\d+)?)\s*([^\d\-−–]*)$)"));
        const auto match = amount.match(cell);
        const auto number = readNumber(match.captured(1));
        return number ? std::optional(std::pair(*number, match.captured(2))) : std::nullopt;
    }

    /// The value that a heading names, and what is left of the heading, which may be a unit.
    std::pair<const ValueInfo*, QString> valueIn(const QString& heading) const {
        static const QRegularExpression filler(QStringLiteral(
            R"(\b(?:hours?|hourly|days?|time|date|forecast|by|for|of|week)\b|\bin\b(?!/)|[\s_()\[\]\\,:]|(?<!\w)/|/(?!\w))"));
        const QString typed = heading.toLower().remove(filler);
        std::pair<const ValueInfo*, QString> found{nullptr, typed};
        for (const ValueInfo& value : m_pack->values().values()) {
            QStringList names{QString::fromStdString(value.name), valueLabel(value.name)};
            if (value.channel == channel::Temperature) {
                names << QStringLiteral("temp");
            }
            for (const QString& spelling : names) {
                const QString name = looseName(spelling);
                if (typed.startsWith(name) && typed.size() - name.size() < found.second.size() &&
                    value.kind != ValueKind::Color && value.stage != Stage::ReadOnly) {
                    found = {&value, typed.mid(name.size())};
                }
            }
        }
        return found;
    }

    /// With no symbol, it is the unit that the editor shows.
    std::optional<ShownUnit> unitOf(const ValueInfo& value, const QString& symbol) const {
        const ShownUnit shown = m_workspace.preferences().shown(value.unit);
        return symbol.isEmpty() ? shown
                                : otherUnit(symbol, orShare(shown, value.min, value.max),
                                            measuresOf(m_workspace.document()));
    }

    std::optional<Problem> addValueClips(const ForecastTable& table) {
        // A title about something else is passed over, unless it may hold the unit.
        static const QRegularExpression unitLike(
            QStringLiteral(R"([°%/]|\b(?:mph|kph|knots|kt|inch|inches|fahrenheit)\b)"),
            QRegularExpression::CaseInsensitiveOption);
        const auto withTitle = valueIn(table.title + ' ' + table.heading);
        const auto [value, headingUnit] =
            withTitle.first != nullptr || table.title.contains(unitLike) ? withTitle
                                                                         : valueIn(table.heading);
        if (value == nullptr) {
            return pasteProblem(tr("The cells hold numbers, but not what of. Name the value in the "
                                   "corner cell, such as “Temperature”."));
        }
        std::vector<double> levels;
        std::optional<ShownUnit> unit;
        for (const ForecastCell& cell : m_cells) {
            const auto amount = splitAmount(cell.text);
            if (!amount) {
                return inCell(cell,
                              tr("%1 is not a number, or not clearly one.").arg(quoted(cell.text)));
            }
            const QString symbol =
                amount->second.isEmpty() || amount->second == u"°" ? headingUnit : amount->second;
            if (unit = unitOf(*value, symbol); !unit) {
                return pasteProblem(
                    tr("%1 is no unit of %2.").arg(quoted(symbol), valueLabel(value->name)));
            }
            levels.push_back(QString::number(unit->store(amount->first), 'g', 10).toDouble());
            if (levels.back() < value->min || levels.back() > value->max) {
                return inCell(cell, tr("%1 is not between %2 and %3.")
                                        .arg(quoted(cell.text), amountLabel(value->min, *unit),
                                             amountLabel(value->max, *unit)));
            }
        }
        forRuns([](std::size_t) { return true; },
                [&, name = value->name](std::size_t first, std::size_t last) {
                    doc::Clip& clip = addClip(first, last);
                    // The first reading holds from its own hour on.
                    clip.at -= clip.fadeIn / 2;
                    clip.length += clip.fadeIn / 2;
                    doc::Track keys;
                    for (std::size_t cell = first; cell <= last; ++cell) {
                        keys.push_back(
                            {secondsTo(m_cells[cell].span.from) - clip.at, levels[cell]});
                    }
                    clip.effects[name].steps[Op::Set] = keys;
                });
        summarize(unit->symbol.isEmpty()
                      ? valueLabel(value->name)
                      : tr("%1 in %2").arg(valueLabel(value->name), unit->symbol));
        return std::nullopt;
    }

    void summarize(const QString& what) {
        m_forecast.summary =
            tr("Pasted %1, from %2 to %3.")
                .arg(what, m_clock.label(m_forecast.span.from), m_clock.label(m_forecast.span.to));
    }

    Workspace& m_workspace;
    PackPtr m_pack;
    WallClock m_clock;
    std::vector<ForecastCell> m_cells; ///< Those that say something.
    Forecast m_forecast;
};

} // namespace

Result<Forecast> readForecast(Workspace& workspace, const QString& text) {
    return ForecastBuilder(workspace).read(text);
}

void pasteForecast(Sheet& sheet, const QString& text) {
    const Result<Forecast> forecast = readForecast(sheet.workspace(), text);
    if (!forecast) {
        emit sheet.workspace().message(pasteMessage(forecast.problems()));
        return;
    }
    const double lead = -std::ranges::min(forecast->clips, {}, &doc::Clip::at).at;
    std::string id;
    if (sheet.workspace().edit(
            ForecastBuilder::tr("Paste forecast"), OnError::Refuse, [&](doc::Document& document) {
                doc::Timeline& timeline = addTimeline(
                    document, "forecast",
                    sheet.clock().stored(forecast->span.from - std::llround(lead * 1000)));
                id = timeline.id;
                timeline.clips = forecast->clips;
                for (doc::Clip& clip : timeline.clips) {
                    clip.at += lead;
                }
            })) {
        sheet.workspace().select({Selection::Kind::Timeline, id});
        sheet.frame(forecast->span);
        emit sheet.workspace().message(forecast->summary);
    }
}

} // namespace almanac::editor
