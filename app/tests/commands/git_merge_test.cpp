#include "app/tests/commands/program.h"
#include "testing/testing.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace almanac::app::test {

/// Real git, set up as the manual says, on two branches that have two common ancestors.
class GitMergeTest : public QObject {
    Q_OBJECT

    /// A project's seed and its site's latitude.
    using State = std::pair<int, int>;

    static QString recipe() {
        QFile page(ALMANAC_DOCS_DIR "/merging.md");
        const QStringList lines =
            QString(page.open(QIODevice::ReadOnly) ? page.readAll() : "").split('\n');
        return lines.filter(QRegularExpression("^(echo '\\*|git config merge)")).join('\n');
    }

    static QString commit(State state) {
        return QString(R"(echo '{"format": 1, "seed": %1, "site": {"latitude": %2}}' > w.almanac)"
                       "\ngit add . && git commit -q --allow-empty -m edit\n")
            .arg(state.first)
            .arg(state.second);
    }

    /// Each branch takes in the other's first commit, and then has one more. None for a conflict.
    static std::optional<State> crissCross(State first, State second, State ours, State theirs) {
        const Desk desk;
        const Outcome setUp =
            desk.run("set -e; export GIT_CONFIG_GLOBAL=/dev/null; git init -q -b ours .\n"
                     "git config user.name Test; git config user.email test@example.invalid\n" +
                     recipe() + '\n' + commit({1, 1}) + "git branch theirs\n" + commit(first) +
                     "git tag first; git checkout -q theirs\n" + commit(second) +
                     "git tag second; git merge -q -s ours --no-commit first\n" + commit(theirs) +
                     "git checkout -q ours; git merge -q -s ours --no-commit second\n" +
                     commit(ours) + "git merge-base --all ours theirs");
        if (setUp.lines().size() != 2) {
            throw std::runtime_error(setUp.err.toStdString());
        }
        if (desk.run("GIT_CONFIG_GLOBAL=/dev/null git merge --no-edit theirs").status != 0) {
            return std::nullopt;
        }
        const QJsonDocument merged = QJsonDocument::fromJson(desk.read("w.almanac"));
        return State(merged["seed"].toInt(), merged["site"]["latitude"].toInt());
    }

private slots:
    void theHelpHasTheManualsRecipe() {
        const QString help = Desk().run("almanac merge --help").out;
        QCOMPARE(recipe().count('\n'), 3);
        for (const QString& line : recipe().split('\n')) {
            QVERIFY2(help.contains(line), qPrintable(line));
        }
    }

    void aChangeThatOneSideTookBackStaysBack() {
        QCOMPARE(crissCross({2, 1}, {1, 2}, {1, 2}, {2, 3}), State(1, 3));
    }

    void ancestorsThatConflictAndWereSettledApartConflict() {
        QCOMPARE(crissCross({2, 1}, {3, 1}, {2, 1}, {3, 1}), std::nullopt);
        QCOMPARE(crissCross({2, 1}, {3, 1}, {1, 1}, {3, 1}), std::nullopt);
    }

    void ancestorsThatConflictAndWereSettledAlikeDoNot() {
        QCOMPARE(crissCross({2, 1}, {3, 1}, {3, 1}, {3, 5}), State(3, 5));
    }
};

ALMANAC_TEST(GitMergeTest)

} // namespace almanac::app::test

#include "git_merge_test.moc"
