#pragma once

#include "editor_ui/review/notes_page.h"
#include "editor_ui/share/share_dialog.h"
#include "editor_ui/tests/support/window.h"
#include "plugins/host/files.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace almanac::testing {

/// What readReview() in data.ts gives.
inline QJsonObject dataOfPage(const QByteArray& html) {
    const qsizetype from = html.indexOf('>', html.indexOf("<script id=\"almanac-data\"")) + 1;
    const QByteArray packed =
        QByteArray::fromBase64(html.mid(from, html.indexOf('<', from) - from));
    return QJsonDocument::fromJson(qUncompress(QByteArray::fromHex("00100000") + packed)).object();
}

inline QJsonObject dataOfFile(const QString& path) { return dataOfPage(*host::readFile(path)); }

inline QWidget* openSharing(Editor& it) {
    it.run("Share for review");
    auto* dialog = shown<editor::ShareDialog>(&it.window);
    activate(dialog);
    return dialog;
}

/// With the arrow keys, which pass over what is not offered.
inline void compareWith(QWidget* dialog, const QString& version) {
    auto* choice = shown<QComboBox>(dialog, "before");
    choice->setFocus();
    press(dialog, Qt::Key_Home);
    for (int step = 0; step < 2 && choice->currentText() != version; ++step) {
        press(dialog, Qt::Key_Down);
    }
    waitFor(qPrintable(version), [&] { return choice->currentText() == version; });
}

/// Gives what the dialog says once it is done.
inline QString savePage(QWidget* dialog, const QString& path) {
    const FileChoice choice(path);
    click(buttonSaying(dialog, "Save the page…"));
    const auto* status = shown<QLabel>(dialog, "status");
    // A whole world is simulated, which a busy machine may take minutes over.
    while (status->text().startsWith("Simulating")) {
        QTest::qWait(20);
    }
    activate(dialog);
    return status->text();
}

inline void closeSharing(QWidget* dialog) { press(dialog, Qt::Key_Escape); }

inline void importNotesFile(Editor& it, const QString& path) {
    const FileChoice choice(path);
    it.run("Import notes");
    waitFor("the file's choice", [&] { return choice.given(); });
    activate(&it.window);
}

inline QTreeWidget* noteList(Editor& it) {
    return shown<QTreeWidget>(shown<editor::NotesPage>(&it.window), "notes");
}

} // namespace almanac::testing
