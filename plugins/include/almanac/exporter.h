#pragma once

#include <QList>
#include <QMap>
#include <QStringList>
#include <QtPlugin>

#include <functional>

/// All that an exporter plugin needs. It gets bytes and gives bytes: Almanac validates the project
/// before, and writes the files after, atomically. To sample the pack, link Almanac::runtime.
namespace almanac::plugin {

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

struct Refusal {
    QString option; ///< The key of the one at fault, if any is.
    QString cause;
    QString remedy;
};

struct Outcome {
    QByteArray bytes{};
    QMap<QString, QByteArray> companions{}; ///< More files for the same folder, by name.
    QList<Refusal> refusals{};              ///< With any, nothing is written.
};

struct Format {
    QString name;   ///< As in `almanac export --format NAME`.
    QString title;  ///< For menus and file dialogs.
    QString suffix; ///< Without the dot.
    QList<Option> options;
    /// Called on any thread, and on several at once.
    std::function<Outcome(const Request&)> write;
};

class Exporter {
public:
    virtual ~Exporter() = default;

    virtual QList<Format> formats() const = 0;
};

} // namespace almanac::plugin

/// The number rises whenever this file's types change; other versions are not loaded.
#define ALMANAC_EXPORTER_IID "almanac.Exporter/1"

Q_DECLARE_INTERFACE(almanac::plugin::Exporter, ALMANAC_EXPORTER_IID)
