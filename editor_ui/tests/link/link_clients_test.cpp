#include "authoring/edits/items.h"
#include "editor_ui/tests/link/link_fixture.h"
#include "plugins/host/files.h"
#include "testing/testing.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTemporaryDir>

#include <filesystem>
#include <numbers>

namespace almanac::editor {

using namespace testing;

/// The clients that Almanac ships, each in a process of its own. Those of the browser and of Godot
/// need the packages that tools/package_engines makes.
class LinkClientsTest : public QObject {
    Q_OBJECT

    struct Program : QProcess {
        Program(const QString& program, const QStringList& arguments) {
            setProcessChannelMode(MergedChannels);
            start(program, arguments);
        }
        ~Program() override {
            end();
            waitForFinished();
        }

        /// Windows cannot ask a program that has no window to end.
        void end() { QSysInfo::kernelType() == "winnt" ? kill() : terminate(); }

        /// In a line that is still to come.
        bool says(const QString& pattern) {
            const QRegularExpression wanted(pattern);
            bool found = false;
            static_cast<void>(QTest::qWaitFor(
                [&] {
                    while (!found && canReadLine()) {
                        const QString line = readLine();
                        found = line.contains(wanted);
                        log = log.right(2000) + line;
                    }
                    return found || state() == NotRunning;
                },
                3 * patienceMs));
            return found;
        }

        QString log;
    };

    /// Serves the page, the pack and the npm package.
    struct Site : QTcpServer {
        explicit Site(const QString& pack) {
            listen(QHostAddress::LocalHost);
            connect(this, &QTcpServer::newConnection, this, [this, pack] {
                QTcpSocket* socket = nextPendingConnection();
                connect(socket, &QTcpSocket::readyRead, socket, [socket, pack] {
                    const QString path = QUrl(socket->readAll().split(' ').value(1)).path();
                    const auto body =
                        host::readFile(path == "/"                ? beside("page.html")
                                       : path == "/world.almpack" ? pack
                                                                  : packaged("npm" + path));
                    const QByteArray type = path.endsWith(".js") ? "text/javascript" : "text/html";
                    socket->write("HTTP/1.0 200 OK\r\nContent-Type: " + type + "\r\n\r\n" +
                                  (body ? *body : QByteArray()));
                    socket->disconnectFromHost();
                });
            });
        }
    };

    static QString beside(const QString& name) {
        return ALMANAC_SOURCE_DIR "/editor_ui/tests/link/" + name;
    }
    static QString packaged(const QString& name) {
        return ALMANAC_SOURCE_DIR "/build/engines/" + name;
    }

    QString packFile() const { return m_folder.filePath("world.almpack"); }

    std::unique_ptr<Program> browse(const Site& site, const QString& query) {
        return std::make_unique<Program>(
            QStandardPaths::findExecutable("chromium"),
            QStringList{
                "--headless", "--no-sandbox", "--disable-gpu", "--enable-logging=stderr",
                "--no-first-run", "--disable-background-networking", "--no-proxy-server",
                "--disable-component-update", "--disable-quic",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + m_folder.filePath("profile" + query.left(4)),
                QStringLiteral("http://127.0.0.1:%1/?%2").arg(site.serverPort()).arg(query)});
    }

    static void playThrough(LinkEditor& it, Program& game, const QString& name) {
        QVERIFY2(game.says("linked .* The Long Winter,"), qPrintable(game.log));
        it.waitToSay("linkStatus", name + " is linked");
        QTRY_VERIFY(it.overrides().value(0).endsWith(", Fog quest"));
        choose(shown<QComboBox>(&it.panel, "player"), "Scout");
        QNEAR(std::hypot(it.workspace.probe().x, it.workspace.probe().z), 700, 0.01);

        // This pack is larger than any one message or buffer.
        it.workspace.edit("Grow", [](doc::Document& document) {
            document.name = "Second";
            for (int index = 0; index < 60; ++index) {
                Polygon ring;
                for (int corner = 0; corner < 256; ++corner) {
                    const double turn = corner * 2 * std::numbers::pi / 256;
                    ring.points.push_back(
                        {9000.0 + 300 * index + 100 * std::cos(turn), 100 * std::sin(turn)});
                }
                doc::insertRegion(document,
                                  {.id = "region_" + std::to_string(index), .shape = ring});
            }
        });
        QVERIFY(doc::compilePack(it.workspace.document())->size() > 200'000);
        QVERIFY2(game.says("linked .* Second,"), qPrintable(game.log));
        it.workspace.undoStack().undo();
        QVERIFY2(game.says("linked .* The Long Winter,"), qPrintable(game.log));
        click(shown(&it.panel, "pauseGame"));
        typeInto(shown(&it.panel, "gameClock"), "24 Dec 2026 6:30");
        choose(shown<QComboBox>(&it.panel, "forceWeather"), "ashfall");
        QVERIFY2(game.says("linked 2026-12-24T06:3.* ashfall"), qPrintable(game.log));

        click(buttonSaying(&it.panel, "Stop listening"));
        QVERIFY2(game.says("alone 2026-12-24T06:3(?!.*ashfall)"), qPrintable(game.log));
        it.listen();
        QVERIFY2(game.says("linked "), qPrintable(game.log));
        QTRY_VERIFY(it.workspace.game() != nullptr && it.workspace.game()->journal->rate > 0);
        game.end();
        it.waitToSay("linkNotice", name + " has gone");
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        without3d();
        QVERIFY(host::writeFile(packFile(), *doc::compilePack(linkedWorld())).empty());
    }
    void cleanup() { QSettings().clear(); }

    void theCExample() {
        LinkEditor it;
        const QString program = QCoreApplication::applicationDirPath() + "/linked_game";
        const QString code = it.listen();
        {
            Program stranger(program, {packFile(), code + 'X'});
            QVERIFY2(stranger.says("The editor has another code"), qPrintable(stranger.log));
        }
        Program game(program, {packFile(), code});
        playThrough(it, game, "The C example");
    }

    void aBrowser() {
        if (!QFile::exists(packaged("npm/dist/editor_link.js")) ||
            QStandardPaths::findExecutable("chromium").isEmpty()) {
            QSKIP("It needs Chromium, and tools/package_engines npm.");
        }
        LinkEditor it;
        const QString code = it.listen();
        const Site site(packFile());
        {
            const auto stranger = browse(site, QStringLiteral("port=%1").arg(portOf(code)));
            QVERIFY2(stranger->says("The page (got|was)") && stranger->log.contains("kept out"),
                     qPrintable(stranger->log));
            it.waitToSay("linkNotice", "without the code");
        }
        playThrough(it, *browse(site, "code=" + code), "A page");
    }

    void godot() {
        const QString godot =
            qEnvironmentVariable("ALMANAC_GODOT", QDir::homePath() + "/.cache/almanac/godot/godot");
        if (!QFile::exists(packaged("godot/addons")) || !QFile::exists(godot)) {
            QSKIP("It needs tools/godot_root, and tools/package_engines godot.");
        }
        std::filesystem::copy(packaged("godot/addons").toStdU16String(),
                              m_folder.filePath("addons").toStdU16String(),
                              std::filesystem::copy_options::recursive);
        QVERIFY(QFile::copy(beside("game.gd"), m_folder.filePath("game.gd")));
        QVERIFY(host::writeFile(m_folder.filePath("project.godot"),
                                "[application]\nconfig/name=\"A Godot game\"\n"
                                "run/flush_stdout_on_print=true\n")
                    .empty());
        // Godot 4.6 crashes if it quits within moments of finding a new extension.
        QVERIFY(QDir(m_folder.path()).mkdir(".godot") &&
                host::writeFile(m_folder.filePath(".godot/extension_list.cfg"),
                                "res://addons/almanac/almanac.gdextension\n")
                    .empty());
        Program(godot, {"--headless", "--path", m_folder.path(), "--import"})
            .waitForFinished(10 * patienceMs);
        LinkEditor it;
        Program game(godot,
                     {"--headless", "--path", m_folder.path(), "-s", "game.gd", "--", it.listen()});
        playThrough(it, game, "A Godot game");
    }
};

ALMANAC_TEST(LinkClientsTest)

} // namespace almanac::editor

#include "link_clients_test.moc"
