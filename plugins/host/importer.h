#pragma once

#include "almanac/plugin.h"
#include "authoring/document/document.h"
#include "authoring/fit/normals.h"
#include "runtime/base/result.h"

namespace almanac::host {

using Question = plugin::Question;

/// What the user says of a column, in place of the importer's guess.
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
    int number = 0;
    QString heading;
    QStringList samples;
    QString field;       ///< Empty if it is not used.
    QString unit;        ///< Empty if it has none, or none is known yet.
    QString remark;      ///< Why it is not used, or what is special in its use.
    bool wanted = false; ///< It may hold what a question asks for.
};

struct ImportRequest {
    QByteArray bytes;
    /// For what is made: the file's name without its suffix, unless the user gave another.
    QString name{};
    std::map<QString, QString> answers{}; ///< By the question's key.
    std::vector<ColumnChoice> columns{};  ///< Of two for one column or field, the later counts.
    /// The project that gets new regions, which is valid. With none, a new project is made.
    std::optional<doc::Document> project{};
    /// Where in that project a climate goes, if the file has no shapes of its own.
    Shape shape{};
    /// A region of that project which takes the climate and keeps its shape, in place of a new one.
    std::string region{};
    /// How long a fitted climate is simulated for.
    int years = 100;
    /// Takes the share that is done, and gives false to cancel: read() then returns anything.
    std::function<bool(double)> progress = [](double) { return true; };
};

struct Imported {
    /// All that the file leaves open, answered or not.
    std::vector<Question> questions{};
    /// The new project, or the request's with its new regions. None until the needed answers come.
    std::optional<doc::Document> document{};
    std::vector<std::string> regions{}; ///< The ids of those that were added or changed.
    QString summary{};                  ///< One line on what was read.
    /// Warnings of what the file lacks or gets wrong, and with no document, the errors that a
    /// choice of columns might mend.
    Problems notes{};
    std::vector<ColumnReading> columns{};
    std::vector<Meaning> meanings{}; ///< What the user can choose for them.
    std::optional<doc::Comparison> comparison{};
};

/// An importer as the editor sees it. It only reads bytes, on any thread, and keeps no state.
/// The readers of station records implement it themselves, for the comparison that they give.
class Importer {
public:
    /// Of the importers that might read a file, the surest does.
    enum class Match : std::uint8_t { No, Perhaps, Likely, Sure };

    virtual ~Importer() = default;

    virtual QString format() const = 0;       ///< As `almanac import --format` takes it: "epw".
    virtual QString title() const = 0;        ///< For menus and file dialogs.
    virtual QStringList suffixes() const = 0; ///< Without the dot.

    /// Goes by the start of the bytes, as pasted text has no name.
    virtual Match matches(const QByteArray& bytes) const = 0;
    virtual Result<Imported> read(const ImportRequest& request) const = 0;
};

} // namespace almanac::host

/// For plugins that are built with this very program; all others implement almanac/plugin.h.
#define ALMANAC_IMPORTER_IID "almanac.Importer/2"

Q_DECLARE_INTERFACE(almanac::host::Importer, ALMANAC_IMPORTER_IID)
