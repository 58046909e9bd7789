#pragma once

#include <QList>
#include <QMap>
#include <QStringList>
#include <QtPlugin>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

/// All that a plugin needs. It gets bytes and gives bytes: Almanac reads the files, validates the
/// project, and writes atomically. Its functions are called on any thread, and on several at once.
/// To sample a pack, link Almanac::runtime.
namespace almanac::plugin {

struct Remark {
    QString place; ///< The key of an exporter's option, or a place in an imported file, or empty.
    QString cause;
    QString remedy;
};

// Exporting

struct Option {
    QString key; ///< As in `almanac export --option KEY=VALUE`.
    QString label;
    QString help;
    QString fallback{};
    QStringList choices{}; ///< With none, any text. "yes" and "no" make a check box.
};

struct Request {
    QByteArray pack;
    QByteArray project;             ///< Its JSON, for what a pack leaves out.
    QString stem;                   ///< The file's name, without its folder or suffix.
    QMap<QString, QString> options; ///< Each of the format's, with its fallback if it is not set.
};

struct Outcome {
    QByteArray bytes{};
    QMap<QString, QByteArray> companions{}; ///< More files for the same folder, by name.
    QList<Remark> refusals{};               ///< With any, nothing is written.
};

struct Format {
    QString name;   ///< As in `almanac export --format NAME`.
    QString title;  ///< For menus and file dialogs.
    QString suffix; ///< Without the dot.
    QList<Option> options;
    std::function<Outcome(const Request&)> write;
};

/// A file that lies where an export is about to write.
struct Earlier {
    QString format;    ///< The name of the format that is being exported.
    QString companion; ///< The name of one of its companions, or empty for the file itself.
    QByteArray bytes;  ///< Valid only during the call.
    QByteArray pack;   ///< The one that is being exported now.
};

/// Almanac replaces only what it could have written. A plugin that implements this too says which
/// files those are. For any other, Almanac replaces a file only if it wrote that very file itself,
/// for the same user on the same machine.
class OutputRecognizer {
public:
    virtual ~OutputRecognizer() = default;

    virtual bool couldHaveWritten(const Earlier& file) const = 0;
};

// Importing

/// Something that the file leaves open.
struct Question {
    struct Choice {
        QString value; ///< As it is answered.
        QString label;

        bool operator==(const Choice& other) const {
            return value == other.value && label == other.label;
        }
    };

    QString key;                   ///< "units". The command line answers with --answer KEY=VALUE.
    QString label;                 ///< Beside the field: "Units".
    QString cause;                 ///< A sentence that says why it is asked.
    std::vector<Choice> choices{}; ///< With none, the answer is a number.
    bool needed = true;            ///< Otherwise the import goes on without an answer.

    bool operator==(const Question& other) const {
        return key == other.key && label == other.label && cause == other.cause &&
               choices == other.choices && needed == other.needed;
    }
};

struct Source {
    QByteArray bytes;
    QString name;       ///< For what is made: the file's name without its suffix, or the user's.
    QByteArray project; ///< The JSON of the project to add to, or empty to start a new one.
    std::map<QString, QString> answers; ///< By the question's key.
    /// Takes the share that is done. After it gives false, whatever is returned is dropped.
    std::function<bool(double)> progress;
};

struct Reading {
    QByteArray project{};  ///< The whole project's JSON; empty until the needed answers come.
    QStringList regions{}; ///< The ids of those that were added or changed.
    QString summary{};     ///< One line on what was read.
    std::vector<Question> questions{}; ///< All that the file leaves open, answered or not.
    QList<Remark> warnings{};          ///< What the file lacks or gets wrong.
    QList<Remark> refusals{};          ///< With any, nothing is imported.
};

struct Reader {
    QString name;         ///< As in `almanac import --format NAME`.
    QString title;        ///< For menus and file dialogs.
    QStringList suffixes; ///< Without the dot.
    /// Whether the bytes are surely of this format. Pasted text has no suffix to go by.
    std::function<bool(const QByteArray&)> matches;
    std::function<Reading(const Source&)> read;
};

class Plugin {
public:
    virtual ~Plugin() = default;

    virtual QList<Format> exporters() const { return {}; }
    virtual QList<Reader> importers() const { return {}; }
};

/// Importing a weather station's records. A reader gives monthly normals, and Almanac fits a
/// climate to them, puts it where the user chose, and shows how the two compare.
namespace records {

/// Of the readers that might read a file, the surest does.
enum class Match { No, Perhaps, Likely, Sure };

/// What the user says of a column, in place of the reader's guess.
struct ColumnChoice {
    QString field;   ///< A Meaning's, or "none" to leave the column out.
    QString heading; ///< Or the column's number: "#3". "none" says that the file has no such field.
    QString unit{};  ///< Empty to go by the file.
};

/// Something that a column can hold.
struct Meaning {
    QString field; ///< As `almanac import --column` takes it: "low".
    QString label;
    std::vector<Question::Choice> units{};
};

/// How a column was read.
struct ColumnReading {
    int number = 0; ///< From 1.
    QString heading;
    QStringList samples{}; ///< Its first few cells.
    QString field{};       ///< Empty if it is not used.
    QString unit{};        ///< Empty if it has none, or none is known yet.
    QString remark{};      ///< Why it is not used, or what is special in its use.
    bool wanted = false;   ///< It may hold what a question asks for.
};

enum class Quantity {
    Mean, ///< The temperature in °C, as are the next two.
    Low,
    High,
    Precipitation, ///< mm a day.
    Wet,           ///< The share of days with Normals::wetMm or more, from 0 to 1.
    Humidity,      ///< 0 to 1.
    Cloud,         ///< 0 to 1.
    Wind,          ///< m/s.
    WindFrom,      ///< Degrees clockwise from north.
    Fog,           ///< The share of days that have some, as are the next two.
    Mist,
    Thunder,
};

/// From January. A month that was not measured is NaN.
using Monthly = std::array<double, 12>;

/// A temperature or the precipitation must cover nine months. Almanac estimates the rest.
struct Normals {
    std::map<Quantity, Monthly> means{}; ///< Each month's mean day.
    std::optional<Monthly> spread{};     ///< The standard deviation of the days' mean temperature.
    std::optional<Monthly> sunHours{};   ///< Of sunshine a day.
    std::optional<double> wetSpell{};    ///< The mean run of wet days, and that of dry ones.
    std::optional<double> drySpell{};
    double wetMm = 1;
};

/// Almanac asks for a latitude or a longitude that it needs and is not given.
struct Station {
    QString name{}; ///< For a new project.
    std::optional<double> latitude{};
    std::optional<double> longitude{};
    std::optional<double> elevation{}; ///< Metres.
    std::optional<double> utcOffsetHours{};
    Normals normals{}; ///< They may be empty while a needed question has no answer.
};

/// A reader that gives a station reports progress up to this share. The rest is the fit's.
constexpr double readingShare = 0.1;

struct Source : plugin::Source {
    std::vector<ColumnChoice> columns{}; ///< Of two for one column or field, the later counts.
};

struct Reading : plugin::Reading {
    /// The user sees these beside any refusal, as another choice for them might mend it.
    std::vector<ColumnReading> columns{};
    std::vector<Meaning> meanings{};  ///< What the user can choose for them.
    std::optional<Station> station{}; ///< In place of `project` and `regions`.
};

struct Reader {
    QString name; ///< These three are as a plain reader's.
    QString title;
    QStringList suffixes;
    std::function<Match(const QByteArray&)> matches;
    std::function<Reading(const Source&)> read;
};

/// A Plugin that implements this too has these readers beside those of importers().
class Importer {
public:
    virtual ~Importer() = default;

    virtual QList<Reader> recordReaders() const = 0;
};

/// The question's answer, if it has one that is among its choices.
inline std::optional<QString> answerTo(const Question& question,
                                       const std::map<QString, QString>& answers) {
    const auto given = answers.find(question.key);
    if (given == answers.end()) {
        return std::nullopt;
    }
    bool offered = question.choices.empty();
    for (const Question::Choice& choice : question.choices) {
        offered = offered || choice.value == given->second;
    }
    return offered ? std::optional(given->second) : std::nullopt;
}

} // namespace records

} // namespace almanac::plugin

/// The number rises whenever the types that a Plugin uses change, and Almanac goes on loading the
/// older ones.
#define ALMANAC_PLUGIN_IID "almanac.Plugin/1"

Q_DECLARE_INTERFACE(almanac::plugin::Plugin, ALMANAC_PLUGIN_IID)
Q_DECLARE_INTERFACE(almanac::plugin::OutputRecognizer, "almanac.OutputRecognizer/1")
Q_DECLARE_INTERFACE(almanac::plugin::records::Importer, "almanac.records.Importer/1")
