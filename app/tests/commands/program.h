#pragma once

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace almanac::app::test {

struct Outcome {
    int status = -1; ///< -1 for a crash.
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

/// A scratch folder in which the real program is run.
class Desk {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QStringList files() const {
        return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        }
    }

    /// Takes the keys after "format", with ' for ".
    void writeProject(const QString& name, QByteArray keys) const {
        write(name, "{\"format\": 1, " + keys.replace('\'', '"') + "}");
    }

    /// A shell's command line, in which `almanac` is the program. It has no display unless asked.
    Outcome run(const QString& line, bool display = false) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(ALMANAC_PROGRAM).path() + QDir::listSeparator() +
                                       environment.value("PATH"));
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            if (!display) {
                environment.remove(name);
            }
        }
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(m_folder.path());
        shell.start("sh", {"-c", line});
        const bool ended =
            shell.waitForFinished(600'000) && shell.exitStatus() == QProcess::NormalExit;
        return {ended ? shell.exitCode() : -1, shell.readAllStandardOutput(),
                shell.readAllStandardError()};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace almanac::app::test

/// The command ended with this status, printed no result, and said this.
#define QREFUSED(outcome, expectedStatus, words)                                                   \
    do {                                                                                           \
        const almanac::app::test::Outcome refused = (outcome);                                     \
        QVERIFY2(refused.err.contains(words), qPrintable(refused.err));                            \
        QCOMPARE(refused.status, expectedStatus);                                                  \
        QCOMPARE(refused.out, "");                                                                 \
    } while (false)
