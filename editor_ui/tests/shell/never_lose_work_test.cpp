#include "editor_ui/files/autosave.h"
#include "editor_ui/files/modal_job.h"
#include "editor_ui/tests/support/window.h"
#include "plugins/host/files.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QProcess>
#include <QProgressDialog>
#include <QSemaphore>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace almanac::editor {

using namespace testing;

class NeverLoseWorkTest : public QObject {
    Q_OBJECT

    static constexpr auto victimVariable = "ALMANAC_TEST_VICTIM_OF";

    static void retitle(Editor& it, const QByteArray& name) {
        typeInto(shown<QLineEdit>(formRow(&it.window, "name")), name);
    }

    static QStringList sideFiles() { return QDir(Autosave::folder()).entryList({"*.almanac"}); }

    std::string nameOnDisk() const { return host::loadProject(m_file)->name; }

    void changeOutside(const std::string& name) const {
        doc::Document theirs = sampleWorld();
        theirs.name = name;
        QVERIFY(host::saveProject(theirs, m_file).empty());
    }

    /// This very test in another process, which edits the file and waits to be killed.
    void startVictim(QProcess& victim) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, m_file + '\n' + qgetenv("XDG_DATA_HOME"));
        environment.insert("TMPDIR", m_folder.path());
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"never_lose_work_test"});
        waitFor("the side file", [] { return !sideFiles().isEmpty(); });
    }

    static void killNow(QProcess& victim) {
        victim.kill();
        victim.waitForFinished();
    }

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("valley.almanac");

private slots:
    void initTestCase() {
        without3d();
        if (const QStringList orders = qEnvironmentVariable(victimVariable).split('\n');
            orders.size() == 2) {
            qputenv("XDG_DATA_HOME", orders[1].toLocal8Bit());
            Editor it(orders[0]);
            retitle(it, "An hour's work");
            waitFor("the end", [] { return false; });
        }
    }

    void init() { changeOutside("Saved"); }

    void workComesBackAfterAKill() {
        QProcess victim;
        startVictim(victim);
        QVERIFY(
            !Editor().window.findChild<QFrame*>("recovery " + sideFiles()[0].section('.', 0, 0)));
        killNow(victim);
        QCOMPARE(nameOnDisk(), "Saved");

        Editor it;
        click(buttonSaying(&it.window, "Recover"));
        QTRY_COMPARE(it.workspace.document().name, "An hour's work");
        QVERIFY(it.window.isWindowModified());
        shortcut(&it.window, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(nameOnDisk(), "An hour's work");
        QCOMPARE(sideFiles(), QStringList());
    }

    void recoveryIsOfferedUntilItIsDiscarded() {
        QProcess victim;
        startVictim(victim);
        killNow(victim);
        {
            Editor unheeding;
            QVERIFY(buttonSaying(&unheeding.window, "Recover"));
        }
        Editor it;
        click(buttonSaying(&it.window, "Discard"));
        QTRY_COMPARE(sideFiles(), QStringList());
    }

    void closingAsksAboutUnsavedWork_data() {
        QTest::addColumn<int>("role");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QString>("onDisk");
        QTest::newRow("cancel") << int{QMessageBox::RejectRole} << false << "Saved";
        QTest::newRow("discard") << int{QMessageBox::DestructiveRole} << true << "Saved";
        QTest::newRow("save") << int{QMessageBox::AcceptRole} << true << "x";
    }

    void closingAsksAboutUnsavedWork() {
        QFETCH(int, role);
        Editor it(m_file);
        // Not yet entered, and work all the same.
        click(shown<QLineEdit>(formRow(&it.window, "name")));
        press(&it.window, Qt::Key_A, Qt::ControlModifier);
        press(&it.window, Qt::Key_X);
        const Reply reply(static_cast<QMessageBox::ButtonRole>(role));
        shortcut(&it.window, Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(reply.said.contains("valley.almanac"));
        QTEST(it.window.isHidden(), "closes");
        QTEST(QString::fromStdString(nameOnDisk()), "onDisk");
    }

    void anOutsideChangeReloadsACleanProject() {
        Editor it(m_file);
        for (const std::string name : {"Theirs", "Theirs again"}) {
            changeOutside(name);
            waitFor("the reload", [&] { return it.workspace.document().name == name; });
            QVERIFY(!it.window.isWindowModified());
        }
    }

    void anOutsideChangeAsksOverUnsavedWork() {
        Editor it(m_file);
        retitle(it, "Mine");
        changeOutside("Theirs");
        click(buttonSaying(&it.window, "Keep mine"));
        QCoreApplication::processEvents();
        QCOMPARE(it.workspace.document().name, "Mine");

        changeOutside("Theirs again");
        click(buttonSaying(&it.window, "Reload"));
        QTRY_COMPARE(it.workspace.document().name, "Theirs again");
        shortcut(&it.window, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(it.workspace.document().name, "Mine");
    }

    void twoEditorsNeverSaveOverEachOtherUnasked() {
        Editor first(m_file);
        retitle(first, "First");
        Editor second(m_file);
        retitle(second, "Second");
        shortcut(&second.window, Qt::Key_S, Qt::ControlModifier);
        for (const auto role : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
            QCOMPARE(nameOnDisk(), "Second");
            const Reply reply(role);
            shortcut(&first.window, Qt::Key_S, Qt::ControlModifier);
            QVERIFY(reply.said.contains("changed outside"));
        }
        QCOMPARE(nameOnDisk(), "First");
        waitFor("the reload", [&] { return second.workspace.document().name == "First"; });
        shortcut(&second.window, Qt::Key_Escape);
        retitle(second, "Third");
        shortcut(&second.window, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(nameOnDisk(), "Third");
    }

    void savingElsewhereKeepsEveryFileThatItNames() {
        Editor it(m_file);
        it.workspace.edit("", [](doc::Document& document) {
            document.preview.globe.nightMap = "art/night.png";
            document.preview.level = "art/town.glb";
        });
        QVERIFY(QDir(m_folder.path()).mkpath("copies"));
        const FileChoice choice(m_folder.filePath("copies/valley.almanac"));
        shortcut(&it.window, Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(it.workspace.document().preview.globe.nightMap, "../art/night.png");
        QCOMPARE(it.workspace.document().preview.level, "../art/town.glb");
    }

    void aFileBrokenOutsideLeavesTheWorkOpenAndUnsaved() {
        Editor it(m_file);
        QVERIFY(host::writeFile(m_file, "<<<<<<< HEAD\n{").empty());
        QVERIFY(shown(&it.window, "outsideChange"));
        QCOMPARE(it.workspace.document().name, "Saved");
        QVERIFY(it.window.isWindowModified());
    }

    void aFullDiskLeavesTheOldFileAndTheWindowOpen() {
#ifdef Q_OS_UNIX
        Editor it(m_file);
        retitle(it, "Mine");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{4096, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        std::optional<Reply> report;
        const Answer<QMessageBox> question([&](QMessageBox& box) {
            click(box.button(QMessageBox::Save));
            // Any sooner, and a slow click would let it answer this box in place of the next.
            report.emplace(QMessageBox::AcceptRole);
        });
        shortcut(&it.window, Qt::Key_Q, Qt::ControlModifier);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY(report && report->said.contains("could not be saved"));
        QCOMPARE(nameOnDisk(), "Saved");
        QVERIFY(it.window.isVisible() && it.window.isWindowModified());
#else
        QSKIP("It fills the disk through a Unix limit.");
#endif
    }

    void aBrokenFileIsNamedAndReplacesNothing() {
        Editor it(m_file);
        const QString broken = m_folder.filePath("broken.almanac");
        QVERIFY(host::writeFile(broken, R"({"format": 1, "sead": 4})").empty());
        const FileChoice choice(broken);
        const Reply report(QMessageBox::AcceptRole);
        shortcut(&it.window, Qt::Key_O, Qt::ControlModifier);
        QVERIFY2(report.said.contains("sead"), qPrintable(report.said));
        QCOMPARE(it.workspace.path(), m_file);
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        const auto gate = std::make_shared<QSemaphore>();
        const Answer<QProgressDialog> cancel(
            [](QProgressDialog& dialog) { click(shown<QPushButton>(&dialog)); });
        const auto result = modalResult(nullptr, "Working", Cancel::Allowed,
                                        [gate] { return gate->tryAcquire(1, patienceMs); });
        gate->release();
        QVERIFY(cancel.given() && !result);
    }

    void without3dItSaysWhyAndTheRestWorks() {
        Editor it(m_file);
        QVERIFY(shown<QLabel>(&it.window, "no3d")->text().contains("QT_QUICK_BACKEND"));
        retitle(it, "Mine");
        const QString pack = m_folder.filePath("valley.almpack");
        const FileChoice choice(pack);
        shortcut(&it.window, Qt::Key_E, Qt::ControlModifier);
        QVERIFY(host::loadWorld(pack));
    }
};

ALMANAC_TEST(NeverLoseWorkTest)

} // namespace almanac::editor

#include "never_lose_work_test.moc"
