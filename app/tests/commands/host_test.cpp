#include "app/tests/commands/program.h"
#include "authoring/json/project_json.h"
#include "authoring/templates/templates.h"
#include "plugins/host/export_job.h"
#include "plugins/host/files.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/problem_text.h"
#include "plugins/host/project_file.h"
#include "runtime/model/limits.h"
#include "testing/testing.h"

#include <QElapsedTimer>
#include <QThread>

#include <future>

using namespace almanac;
using app::test::Desk;

class HostTest : public QObject {
    Q_OBJECT

private slots:
    void openAndSaveKeepsEachTemplatesBytes() {
        const Desk desk;
        for (const doc::Template& source : doc::templates()) {
            desk.write("a", QByteArrayView(source.json).toByteArray());
            QCOMPARE(host::saveProject(*host::loadProject(desk.path("a")), desk.path("b")),
                     Problems{});
            QCOMPARE(desk.read("b"), desk.read("a"));
        }
    }

    void aKillDuringASaveLeavesAWholeProject() {
        const Desk desk;
        const QByteArray before = QByteArrayView(doc::templates()[1].json).toByteArray();
        QElapsedTimer timer;
        timer.start();
        desk.run("almanac new sample -o after");
        const qint64 wholeRunNs = timer.nsecsElapsed();
        for (int share = 0; share < 40; ++share) {
            desk.write("a", before);
            QProcess saving;
            saving.start(ALMANAC_PROGRAM, {"new", "sample", "-o", desk.path("a")});
            QThread::usleep(wholeRunNs / 1000 * share / 32);
            saving.kill();
            saving.waitForFinished();
            QVERIFY(desk.read("a") == before || desk.read("a") == desk.read("after"));
        }
    }

    void aGameThatReloadsSeesOnlyWholePacks() {
        const Desk desk;
        const host::PluginRegistry plugins;
        doc::Document document = doc::documentFrom(doc::templates().front());
        const auto exportOnce = [&] {
            ++document.seed;
            const host::ExportJob job{**plugins.exporter("pack"), desk.path("p")};
            return !host::writeExported(*job.make(document));
        };
        QVERIFY(exportOnce());
        auto exports = std::async(std::launch::async, [&] {
            int done = 0;
            while (done < 100 && exportOnce()) {
                ++done;
            }
            return done;
        });
        do {
            QVERIFY(host::loadWorld(desk.path("p")));
        } while (exports.wait_for(std::chrono::seconds(0)) != std::future_status::ready);
        QCOMPARE(exports.get(), 100);
    }

    void oversizeFilesFoldersAndPipes() {
        const Desk desk;
        desk.write("huge", "");
        QVERIFY(QFile::resize(desk.path("huge"), limits::fileBytes + 1));
        QVERIFY(host::describe(host::readFile(desk.path("huge")).problems()).contains("64 MB"));
        QVERIFY(!host::readFile(desk.path(".")));
        desk.run("mkfifo pipe");
        QVERIFY(host::describe(host::writeFile(desk.path("pipe"), "x")).contains("plain file"));
        QCOMPARE(desk.run("almanac new sample -o a && cat a | almanac check /dev/stdin").status, 0);
    }

    void aProjectOfTooManyValuesIsRefused() {
        const Desk desk;
        desk.writeProject("a", "'regions': [" + QByteArray("0,").repeated(3'000'000) + "0]");
        QREFUSED(desk.run("almanac check a"), 1, "more than 3000000 numbers");
    }

    void brokenPluginsAreReportedAndSkipped() {
        const QFileInfo real = QDir(host::PluginRegistry::defaultFolder())
                                   .entryInfoList({"standard_exporters.*"})
                                   .first();
        const Desk desk;
        const QString suffix = '.' + real.suffix();
        desk.write("a_junk" + suffix, "not a library");
        desk.write(
            "b_newer" + suffix,
            (*host::readFile(real.filePath())).replace(ALMANAC_PLUGIN_IID, "almanac.Plugin/9"));
        QFile::link(real.filePath(), desk.path("c_good" + suffix));
        QFile::link(real.filePath(), desk.path("d_again" + suffix));

        const host::PluginRegistry plugins(desk.path("."));
        QCOMPARE(plugins.exporters().size(), host::PluginRegistry().exporters().size());
        QCOMPARE(plugins.exporters()[0].suffix, "almpack");
        QCOMPARE(plugins.skipped().size(), 3U);
        QVERIFY(host::describe(plugins.skipped()[0]).contains("a_junk"));
        QVERIFY(host::describe(plugins.skipped()[1]).contains("almanac.Plugin/9"));
        QVERIFY(host::describe(plugins.skipped()[2]).contains("already"));
    }
};

ALMANAC_TEST(HostTest)
#include "host_test.moc"
