#pragma once

#include <QList>
#include <QMap>
#include <QStringList>
#include <QtPlugin>

#include <functional>
#include <map>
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

} // namespace almanac::plugin

/// The number rises whenever the types that a Plugin uses change, and Almanac goes on loading the
/// older ones.
#define ALMANAC_PLUGIN_IID "almanac.Plugin/1"

Q_DECLARE_INTERFACE(almanac::plugin::Plugin, ALMANAC_PLUGIN_IID)
Q_DECLARE_INTERFACE(almanac::plugin::OutputRecognizer, "almanac.OutputRecognizer/1")
