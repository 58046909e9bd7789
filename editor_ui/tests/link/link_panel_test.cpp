#include "editor_ui/map/map_view.h"
#include "editor_ui/probe/probe_panel.h"
#include "editor_ui/tests/link/link_fixture.h"
#include "editor_ui/theme/colors.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QCheckBox>
#include <QTemporaryDir>

namespace almanac::editor {

using namespace testing;

class LinkPanelTest : public QObject {
    Q_OBJECT

    static QStringList stepsOf(QTreeWidgetItem* row) {
        QStringList steps;
        for (int index = 0; index < row->childCount(); ++index) {
            steps << row->child(index)->text(0);
        }
        return steps;
    }

    static double shownValue(Workspace& workspace, Channel channel) {
        return workspace.coordinator()->sample(workspace.probe())[channel];
    }

    static void waitForReports(TestGame& game, int count) {
        count += game.messagesSent;
        waitFor("reports", [&] { return game.messagesSent >= count; });
    }

private slots:
    void initTestCase() { without3d(); }
    void cleanup() { QSettings().clear(); }

    void everyGameGetsEachSoundEditAndNoSolo() {
        LinkEditor it;
        it.nameProject("Before the link");
        const QString code = it.listen();
        TestGame server(code, "Server");
        QTRY_COMPARE(server.packName(), "Before the link");
        TestGame client(code, "Client");
        it.workspace.soloTimeline("long_winter");
        it.nameProject("Second");
        QTRY_VERIFY(server.packName() == "Second" && client.packName() == "Second");
        it.workspace.soloTimeline({});
        QTRY_COMPARE(it.workspace.game()->pack, it.workspace.pack()->checksum());
        QCOMPARE(client.pack.info()->checksum, it.workspace.pack()->fingerprint());

        it.workspace.edit("Break", [](doc::Document& document) {
            document.name = "Broken";
            document.site.place.latitude = 900;
        });
        it.waitToSay("linkStatus", "Server gets no edits");
        choose(shown<QComboBox>(&it.panel, "games"), "Client");
        it.workspace.undoStack().undo();
        it.waitToSay("linkStatus", "Client is linked");
        QCOMPARE(client.packName(), "Second");
        it.workspace.undoStack().undo();
        QTRY_COMPARE(client.packName(), "Before the link");
    }

    void aGameThatKeepsItsOwnPackIsPointedOut() {
        LinkEditor it;
        TestGame game(it.listen());
        game.swaps = false;
        it.nameProject("Second");
        it.waitToSay("linkStatus", "plays another pack");
        QCOMPARE(game.packsTaken, 1);
    }

    void showsTheClockThePlayersAndTheOverrides() {
        LinkEditor it;
        TestGame game(it.listen());
        game.world.setTime(*game.world.parseTime("2026-10-31T18:00"));
        game.world.nameOwner(7, "<b>Quest</b>");
        const alm_handle fog = game.set("fog", 30, 7);
        game.set("temperature", -4, 12);
        game.world.teleportObserver({-300, 0, 200});
        game.world.nameObserver(*game.world.addObserver({900, 0, -400}), "Scout");
        QTRY_COMPARE(shown<QLineEdit>(&it.panel, "gameClock")->text(), "31 Oct 2026 18:00");
        QTRY_COMPARE(it.overrides().size(), 2);
        QVERIFY2(it.overrides()[0].contains(QRegularExpression("^Temperature = .4.*, owner 12$")) &&
                     it.overrides()[1].endsWith(", <b>Quest</b>"),
                 qPrintable(it.overrides().join('\n')));
        game.world.releaseOverride(fog);
        QTRY_COMPARE(it.overrides().size(), 1);

        it.run("Map");
        auto* map = it.window.findChild<maps::MapView*>();
        waitFor("the map", [&] { return map->isVisible(); });
        const auto colorAt = [&](Vec2 point) {
            const QPointF pixel = map->sheet().view.toPixel(point);
            return map->grab().toImage().pixelColor(pixel.toPoint());
        };
        map->frameAll();
        QTRY_VERIFY(colorAt({-300, 200}) == colors::accent &&
                    colorAt({900, -400}) == colors::accent);
        game.world.teleportObserver({0, 0, -300});
        QTRY_VERIFY(colorAt({0, -300}) == colors::accent && colorAt({-300, 200}) != colors::accent);

        choose(shown<QComboBox>(&it.panel, "player"), "Scout");
        QCOMPARE(it.workspace.probe(), (Vec3{900, 0, -400}));
        game.world.observerMove(it.workspace.followedPlayer(), {90'000, 0, 0});
        QTRY_COMPARE(it.workspace.probe(), (Vec3{90'000, 0, 0}));
        QVERIFY(map->rect().contains(map->sheet().view.toPixel({90'000, 0}).toPoint()));
    }

    void whyAnswersForTheGamesOwnState() {
        LinkEditor it;
        TestGame game(it.listen());
        game.world.nameOwner(7, "Quest");
        game.set("wind_speed", 30, 7);
        game.world.teleportObserver({50, 0, 60}, 0.5);
        game.world.skip(9 * hourMs);
        QTRY_COMPARE(it.overrides().size(), 1);
        const double own = shownValue(it.workspace, channel::WindSpeed);
        click(shown(&it.panel, "why"));
        auto* probe = shown<ProbePanel>(&it.window);
        QTRY_VERIFY(probe->rowOf("wind_speed"));
        click(probe->rowOf("wind_speed"));
        QTRY_VERIFY(stepsOf(probe->rowOf("wind_speed")).contains("Override by Quest"));
        QCOMPARE(stepsOf(probe->rowOf("wind_speed")).last(), "Shelter");
        QNEAR(
            probe->rowOf("wind_speed")->text(1).section(QRegularExpression("\\s"), 0, 0).toDouble(),
            game.observed("wind_speed"), 0.06);
        QCOMPARE(it.workspace.playhead().time(), game.world.time());

        // An edit replaces the preview's coordinator, and the game's state comes along.
        it.nameProject("Second");
        QVERIFY(shownValue(it.workspace, channel::WindSpeed) >= 30);
        click(shown(&it.panel, "follow"), QPoint(8, 8));
        QVERIFY(it.workspace.followedGame() == nullptr && own < 30);
        QVERIFY(it.workspace.coordinator()->overrides().empty());
    }

    void steersTheClockTheWeatherAndTheParameters() {
        LinkEditor it;
        TestGame game(it.listen());
        const double rate = game.world.rate();
        typeInto(shown(&it.panel, "gameClock"), "24 Dec 2026 6:30");
        QTRY_COMPARE(game.world.time(), *game.world.parseTime("2026-12-24T06:30"));
        QWidget* hour = shown(&it.panel, "gameHour");
        drag(hour, {10, 10}, {hour->width() + 50, 10});
        QTRY_COMPARE(game.world.time(), *game.world.parseTime("2026-12-24T23:59:59"));
        click(shown(&it.panel, "pauseGame"));
        QTRY_COMPARE(game.world.rate(), 0);
        QTRY_VERIFY(it.workspace.game()->journal->rate == 0);
        QTRY_VERIFY(shown<QAbstractButton>(&it.panel, "pauseGame")->isChecked());
        click(shown(&it.panel, "pauseGame"));
        QTRY_COMPARE(game.world.rate(), rate);

        choose(shown<QComboBox>(&it.panel, "forceWeather"), "ashfall");
        QTRY_COMPARE(game.weather("ashfall"), 1);
        QTRY_COMPARE(it.overrides(), QStringList{"Force ashfall, the editor"});
        choose(shown<QComboBox>(&it.panel, "forceWeather"), "No weather");
        QTRY_COMPARE(game.weather("ashfall"), 0);

        typeInto(shown(&it.panel, "game.corruption"), "0.75");
        QTRY_COMPARE(game.observed("corruption"), 0.75);
        QTRY_VERIFY(shown(&it.panel, "release.corruption")->isEnabled());
        click(shown(&it.panel, "release.corruption"));
        QTRY_COMPARE(game.observed("corruption"), 0);
        game.world.setParameter(game.pack.findValue("act"), 3, 0);
        QTRY_COMPARE(shown<QLineEdit>(&it.panel, "game.act")->text(), "3");
        QVERIFY(it.workspace.undoStack().isClean());
    }

    void thePlayheadMovesAFollowedGameAndThePreviewsControlsEndFollowing() {
        LinkEditor it;
        TestGame game(it.listen());
        auto* follow = shown<QCheckBox>(&it.panel, "follow");
        const GameTime start = game.world.time();
        it.workspace.playhead().seek(start + hourMs);
        waitForReports(game, 3);
        QCOMPARE(game.world.time(), start);

        click(follow, QPoint(8, 8));
        QCOMPARE(it.workspace.playhead().time(), start);
        game.world.advance(10);
        QTRY_COMPARE(it.workspace.playhead().time(), game.world.time());
        QList<GameTime> visited;
        connect(&it.workspace.playhead(), &Playhead::moved, follow,
                [&] { visited << it.workspace.playhead().time(); });
        it.workspace.playhead().seek(start + 5 * hourMs);
        waitForReports(game, 3);
        QCOMPARE(game.world.time(), start + 5 * hourMs);
        QCOMPARE(visited, QList{start + 5 * hourMs});
        it.workspace.playhead().disconnect(follow);

        it.workspace.setProbe({70, 0, 0});
        waitForReports(game, 3);
        QVERIFY(follow->isChecked() && it.workspace.probe().x == 70);
        it.workspace.lockWeather("rain");
        QTRY_VERIFY(!follow->isChecked());
        click(follow, QPoint(8, 8));
        QVERIFY(it.workspace.lockedWeather().empty());
        it.workspace.playhead().setPlaying(true);
        QTRY_VERIFY(!follow->isChecked());
        waitForReports(game, 3);
        QCOMPARE(game.world.time(), start + 5 * hourMs);
    }

    void aRecordingIsSavedAndScrubbedInAnotherWindow() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("play.almplay");
        GameTime start = 0;
        GameTime end = 0;
        {
            LinkEditor it;
            const QString code = it.listen();
            TestGame game(code);
            start = game.world.time();
            it.waitToSay("linkStatus", "is linked");
            click(buttonSaying(&it.panel, "Record"));
            waitForReports(game, 3);
            game.world.nameOwner(7, "Quest");
            game.set("fog", 77, 7);
            game.world.teleportObserver({400, 0, 0});
            game.world.advance(30);
            end = game.world.time();
            waitForReports(game, 4);
            game.socket.abort();
            it.waitToSay("linkNotice", "Test game has gone");

            {
                const Reply keep(QMessageBox::RejectRole);
                QVERIFY(!it.window.close());
            }
            activate(&it.window);
            const QString project = folder.filePath("project.almplay");
            QVERIFY(host::saveProject(linkedWorld(), project).empty());
            {
                const FileChoice choice(project);
                const Reply replace(QMessageBox::YesRole);
                QTimer closer;
                closer.callOnTimeout([] {
                    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                    if (box != nullptr && box->text().contains("could not be saved")) {
                        click(box->button(QMessageBox::Ok));
                    }
                });
                closer.start(10);
                click(shown(&it.panel, "saveRecording"));
            }
            QVERIFY(host::loadProject(project) && it.session.tape().isUnsaved());
            activate(&it.window);
            const FileChoice choice(folder.filePath("play"));
            const Reply save(QMessageBox::AcceptRole);
            QVERIFY(it.window.close());
            QFile saved(file);
            QVERIFY(saved.open(QIODevice::ReadOnly) && !saved.readAll().contains(code.toLatin1()));
        }
        LinkEditor it;
        const FileChoice choice(file);
        click(shown(&it.panel, "openRecording"));
        it.waitToSay("linkStatus", "This is a recording.");
        QCOMPARE(it.workspace.playhead().time(), start);
        QVERIFY(shownValue(it.workspace, channel::Fog) != 77);
        activate(&it.window);
        QWidget* position = shown(&it.panel, "recordingPosition");
        drag(position, {10, 10}, {position->width(), 10});
        QCOMPARE(it.workspace.playhead().time(), end);
        QCOMPARE(it.workspace.probe().x, 400);
        QCOMPARE(shownValue(it.workspace, channel::Fog), 77);
        QTRY_VERIFY(it.overrides().value(0).endsWith("Quest"));
        QVERIFY(!shown(&it.panel, "gameClock")->isEnabled());

        it.workspace.playhead().seek(start - hourMs);
        QCOMPARE(it.workspace.playhead().time(), start);
        QTRY_VERIFY(it.overrides().empty());
        click(shown(&it.panel, "playRecording"));
        QTRY_VERIFY(it.workspace.playhead().time() == end && !it.session.tape().isPlaying());
        click(shown(&it.panel, "leaveRecording"));
        QVERIFY(it.workspace.game() == nullptr && shownValue(it.workspace, channel::Fog) != 77);
    }
};

ALMANAC_TEST(LinkPanelTest)

} // namespace almanac::editor

#include "link_panel_test.moc"
