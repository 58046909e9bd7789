#pragma once

#include "app/commands/options.h"
#include "authoring/document/document.h"
#include "plugins/host/replace.h"

namespace almanac::app {

/// A command's -o and --force. What may be replaced is up to plugins/host/replace.h.
struct OutputFile {
    QString path;
    bool force = false;

    /// Gives the option -o.
    CLI::Option* declare(CLI::App& command, const char* help);

    host::Consent consent() const { return force ? host::Consent::Forced : host::Consent::Named; }

    /// Before the work: fails if the file there must stay, and if its name says another format.
    void check(const QStringList& suffixes, const host::Recognizer& isEarlier) const;
    void checkName(const QStringList& suffixes) const;
    void write(QByteArrayView bytes, const host::Recognizer& isEarlier) const;

    /// For a project. `stated` is the one that the command is there to change, if any.
    void checkForProject(const QString& stated = {}) const;
    void write(const doc::Document& document, const QString& stated = {}) const;
};

/// Fails if the file there must stay, and names --force.
void needRoom(const host::Target& target);

} // namespace almanac::app
