#pragma once

#include "almanac/almanac.hpp"
#include "authoring/compile/compile.h"
#include "editor_ui/link/link_panel.h"
#include "editor_ui/tests/support/window.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QTcpSocket>

namespace almanac::testing {

inline doc::Document linkedWorld() {
    return doc::documentFrom(*std::ranges::find(doc::templates(), "story", &doc::Template::name));
}

inline quint16 portOf(const QString& code) { return code.section('-', 0, 0).toUShort(); }

inline QByteArray asByteArray(const std::vector<std::uint8_t>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

inline void choose(QComboBox* chooser, const QString& entry) {
    waitFor(qPrintable(entry), [&] { return chooser->findText(entry) >= 0; });
    click(chooser);
    QAbstractItemView* list = chooser->view();
    waitFor("the list", [&] { return list->isVisible(); });
    press(list, Qt::Key_Home);
    for (int step = chooser->findText(entry); step > 0; --step) {
        press(list, Qt::Key_Down);
    }
    press(list, Qt::Key_Return);
    waitFor("the list to close", [&] { return !list->isVisible(); });
    activate(chooser);
}

/// The whole window on the story's project, with the Live link panel open.
struct LinkEditor : Editor {
    LinkEditor() : panel(*window.findChild<editor::LinkPanel*>()), session(panel.session()) {
        workspace.open(linkedWorld(), {});
        run("Live link");
        activate(&window);
    }

    /// Gives the code, as it is shown.
    QString listen() {
        click(buttonSaying(&panel, "Listen for a game"));
        return shown<QLineEdit>(&panel, "linkCode")->text();
    }

    void waitToSay(const char* label, const QString& words) {
        waitFor(qPrintable(words), [&] {
            const auto* found = panel.findChild<QLabel*>(label);
            return found->isVisible() && found->text().contains(words);
        });
    }

    /// As "what, owner".
    QStringList overrides() {
        QStringList rows;
        const auto* list = panel.findChild<QTreeWidget*>("overrides");
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            rows << list->topLevelItem(row)->text(0) + ", " + list->topLevelItem(row)->text(1);
        }
        return rows;
    }

    void nameProject(const std::string& name) {
        workspace.edit("Rename", [&](doc::Document& document) { document.name = name; });
    }

    editor::LinkPanel& panel;
    editor::LinkSession& session;
};

/// A game in this process, over plain TCP. Only the test advances it.
struct TestGame {
    explicit TestGame(const QString& code, const char* name = "Test game") {
        const std::vector<std::uint8_t> bytes = *doc::compilePack(linkedWorld());
        pack = *alm::Pack::load(bytes.data(), bytes.size());
        world = *alm::Coordinator::create(pack);
        world.openLink(qPrintable(code), name);
        QObject::connect(&socket, &QTcpSocket::connected, [this] { serve(); });
        QObject::connect(&socket, &QTcpSocket::readyRead, [this] { serve(); });
        socket.setReadBufferSize(4096);
        socket.connectToHost(QHostAddress::LocalHost, portOf(code));
    }

    void serve() {
        if (stalls) {
            return;
        }
        const QByteArray bytes = socket.readAll();
        if (const alm::Status heard = world.linkReceive(bytes.data(), bytes.size()); !heard) {
            refusal = heard.error().cause;
            return;
        }
        if (const std::vector<std::uint8_t> sent = *world.linkTakePack(); !sent.empty()) {
            ++packsTaken;
            if (swaps) {
                pack = *alm::Pack::load(sent.data(), sent.size());
                world.swapPack(pack);
            }
        }
        if (const std::vector<std::uint8_t> message = *world.linkTakeMessage(); !message.empty()) {
            ++messagesSent;
            socket.write(asByteArray(message));
        }
    }

    double observed(const char* value) { return world.observed()->values[pack.findValue(value)]; }
    double weather(const char* id) { return world.observed()->weathers[pack.findWeather(id)]; }
    std::string packName() const { return pack.info()->name; }

    alm_handle set(const char* value, double amount, std::uint64_t owner) {
        alm_override what = alm::defaultOverride();
        what.target = pack.findValue(value);
        what.amount[0] = amount;
        what.owner = owner;
        return *world.pushOverride(what);
    }

    alm::Pack pack;
    alm::Coordinator world;
    bool stalls = false;
    bool swaps = true;
    int packsTaken = 0;
    int messagesSent = 0;
    QString refusal;
    QTcpSocket socket;
};

} // namespace almanac::testing
