#include "app/tests/commands/program.h"
#include "testing/testing.h"

namespace almanac::app::test {

class EngineCommandTest : public QObject {
    Q_OBJECT

    Desk m_desk;

private slots:
    void initTestCase() {
        QCOMPARE(m_desk
                     .run("mkdir -p empty godot/scenes old repo/unreal unity/Assets "
                          "unity/ProjectSettings && echo config_version=5 >godot/project.godot && "
                          "echo config_version=4 >old/project.godot && "
                          "echo {} >repo/unreal/Game.uproject")
                     .status,
                 0);
    }

    void theBuiltProgramCarriesEachPackage_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("package");
        QTest::addColumn<QString>("entry");
        QTest::newRow("godot") << "godot" << "godot/addons/almanac" << "*.gdextension";
        QTest::newRow("unreal") << "repo/unreal" << "repo/unreal/Plugins/Almanac" << "*.uplugin";
        QTest::newRow("unity") << "unity" << "unity/Packages/org.almanac.runtime" << "package.json";
    }

    void theBuiltProgramCarriesEachPackage() {
        QFETCH(QString, game);
        QFETCH(QString, package);
        QFETCH(QString, entry);
        const QString line =
            QString("almanac engine %1 --into %2").arg(QTest::currentDataTag(), game);
        const Outcome first = m_desk.run(line);
        QVERIFY2(first.status == 0 && first.out.endsWith(" is now in " + package + ".\n"),
                 qPrintable(first.out + first.err));
        QCOMPARE(QDir(m_desk.path(package)).entryList({entry}).size(), 1);
        QVERIFY(m_desk.read(package + "/THIRD_PARTY_NOTICES.txt").contains("FlatBuffers"));
        QVERIFY(!m_desk.run("find " + package + " -name '*.so' -size +100k").out.isEmpty());
        QCOMPARE(first.err.contains("no library for: Windows, macOS"),
                 m_desk.run("find " + package + " -name '*.dll'").out.isEmpty());
        QCOMPARE(m_desk.run(line).out, package + " is up to date.\n");

        m_desk.write(package + "/LICENSE", "mine");
        QREFUSED(m_desk.run(line), 1, "To replace it, add --force.");
        QCOMPARE(m_desk.read(package + "/LICENSE"), "mine");
        QVERIFY(m_desk.run(line + " --force").out.contains("Files written: 1. Files removed: 0."));
        QVERIFY(m_desk.read(package + "/LICENSE").startsWith("MIT"));
    }

    void aWrongFolderIsRecognized() {
        const auto into = [this](const QString& words) {
            return m_desk.run("almanac engine " + words + " --force");
        };
        const QString before = m_desk.run("find . | sort").out;
        QREFUSED(into("godot --into nowhere"), 1, "nowhere: There is no such folder");
        QREFUSED(into("godot --into empty"), 1, "project.godot");
        QREFUSED(into("unreal --into godot"), 1, "a project for Godot, not for Unreal");
        QREFUSED(into("godot --into godot/scenes"), 1, "/godot.");
        QREFUSED(into("godot --into godot/project.godot"), 1, "/godot.");
        QREFUSED(into("unity --into unity/Assets"), 1, "/unity.");
        QREFUSED(into("unreal --into repo"), 1, "/repo/unreal.");
        QREFUSED(into("godot --into old"), 1, "Godot 3");
        QREFUSED(into("bevy --into empty"), 2, "godot, unreal, unity");
        QREFUSED(into("godot"), 2, "--into");
        QCOMPARE(m_desk.run("find . | sort").out, before);
    }

    void aFullDiskLeavesNothingBehind() {
        QCOMPARE(m_desk.run("mkdir -p full/Assets full/ProjectSettings").status, 0);
        QREFUSED(m_desk.run("ulimit -f 200; almanac engine unity --into full"), 1,
                 "Nothing was changed");
        QCOMPARE(m_desk.run("ls -A full").out, "Assets\nProjectSettings\n");
    }
};

ALMANAC_TEST(EngineCommandTest)

} // namespace almanac::app::test

#include "engine_command_test.moc"
