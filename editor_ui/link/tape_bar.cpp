#include "editor_ui/link/tape_bar.h"

#include "editor_ui/files/modal_job.h"
#include "editor_ui/link/parts.h"
#include "editor_ui/link/wire.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/story_slider.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/files.h"
#include "plugins/host/replace.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

constexpr auto recordingSuffix = "almplay";

QString minutesText(std::int64_t ms) {
    return QStringLiteral("%1:%2").arg(ms / 60'000).arg(ms / 1000 % 60, 2, 10, QChar('0'));
}

} // namespace

TapeBar::TapeBar(LinkSession& session)
    : m_session(session), m_tape(session.tape()), m_record(new QPushButton),
      m_length(roleLabel({}, "dim")),
      m_save(linkButton("saveRecording", "save", tr("Save the recording…"))), m_player(new QWidget),
      m_play(linkButton("playRecording", "transport-play", tr("Play the recording"))),
      m_position(new StorySlider(m_player)),
      m_leave(linkButton("leaveRecording", "close", tr("Stop showing the recording"))) {
    QToolButton* opener = linkButton("openRecording", "open", tr("Open a recording…"));
    m_record->setObjectName("record");
    m_position->setObjectName("recordingPosition");
    m_position->setAccessibleName(tr("Recording"));
    m_player->setLayout(linkRow({m_play, m_position, m_leave}, m_position));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(linkRow({m_record, m_length, m_save, opener}, m_length));
    column->addWidget(m_player);

    connect(m_record, &QPushButton::clicked, this, &TapeBar::toggleRecording);
    connect(m_save, &QToolButton::clicked, this, &TapeBar::save);
    connect(opener, &QToolButton::clicked, this, &TapeBar::open);
    connect(m_play, &QToolButton::clicked, this,
            [this] { replay([this] { m_tape.setPlaying(!m_tape.isPlaying()); }); });
    connect(m_position, &StorySlider::picked, this,
            [this](double ms) { replay([&] { m_tape.seek(std::llround(ms)); }); });
    connect(m_leave, &QToolButton::clicked, &m_tape, &Tape::hide);
    connect(&m_tape, &Tape::filled, this, [this] {
        emit m_session.workspace().message(tr("The recording is full, and has stopped."));
    });
}

void TapeBar::replay(const std::function<void()>& start) {
    const bool wasShown = m_tape.moment() != nullptr;
    start();
    if (!wasShown) {
        m_session.workspace().followGame(true);
    }
}

void TapeBar::refresh() {
    const link::Recording& recording = m_tape.recording();
    const bool isDone = !recording.empty() && !m_tape.isRecording();
    m_record->setText(m_tape.isRecording() ? tr("Stop recording") : tr("Record"));
    m_record->setEnabled(m_session.chosen() != nullptr);
    showIcon(*m_record, icon("record", m_tape.isRecording() ? colors::error : colors::text));
    QString length = recording.empty() ? QString() : minutesText(recording.lengthMs());
    if (m_tape.moment()) {
        length = minutesText(m_tape.positionMs()) + " / " + length;
    }
    m_length->setText(isDone && m_tape.isUnsaved() ? tr("%1, not saved").arg(length) : length);
    m_save->setEnabled(isDone);
    m_player->setVisible(isDone);
    showIcon(*m_play, icon(m_tape.isPlaying() ? "transport-pause" : "transport-play"));
    m_position->setSpan({0, std::max(static_cast<double>(recording.lengthMs()), 1.0)},
                        std::max(static_cast<double>(recording.lengthMs()) / 1e6, 50.0));
    m_position->showNumber(static_cast<double>(m_tape.positionMs()), m_tape.moment() != nullptr);
    m_leave->setEnabled(m_tape.moment() != nullptr);
}

bool TapeBar::mayDropRecording() {
    if (!m_tape.isUnsaved()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, tr("Recording"), tr("Save the last recording?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Save) {
        m_tape.stopRecording();
        save();
    }
    return answer == QMessageBox::Discard || !m_tape.isUnsaved();
}

void TapeBar::toggleRecording() {
    if (m_tape.isRecording()) {
        m_tape.stopRecording();
    } else if (mayDropRecording() && m_session.chosen() != nullptr) {
        m_tape.startRecording(*m_session.chosen()->state());
    }
}

QString TapeBar::askForFile(bool toSave) {
    QFileDialog dialog(this, toSave ? tr("Save the recording") : tr("Open a recording"),
                       QFileInfo(m_session.workspace().path()).path(),
                       QStringLiteral("%1 (*.%2)").arg(tr("Recordings of play"), recordingSuffix));
    dialog.setAcceptMode(toSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(toSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog.setDefaultSuffix(recordingSuffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void TapeBar::report(const QString& headline, const Problems& problems) {
    QMessageBox box(QMessageBox::NoIcon, tr("Recording"),
                    headline + "\n\n" + problemLines(problems), QMessageBox::Ok, this);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void TapeBar::save() {
    const QString path = askForFile(true);
    if (path.isEmpty()) {
        return;
    }
    const Problems problems = *modalResult(
        this, tr("Saving the recording…"), Cancel::Refused, [path, recording = m_tape.recording()] {
            const Problems refusal = host::refusalOfName(path, {recordingSuffix});
            const auto isEarlier = [](const QByteArray& bytes) {
                return link::Recording::isOne(spanOf(bytes));
            };
            return refusal.empty() ? host::writeTarget({path, isEarlier}, recording.write())
                                   : refusal;
        });
    if (problems.empty()) {
        m_tape.markSaved();
    } else {
        report(tr("%1 could not be saved.").arg(path), problems);
    }
}

void TapeBar::open() {
    const QString path = mayDropRecording() ? askForFile(false) : QString();
    if (path.isEmpty()) {
        return;
    }
    auto read = modalResult(
        this, tr("Reading the recording…"), Cancel::Allowed, [path]() -> Result<link::Recording> {
            const Result<QByteArray> bytes = host::readFile(path);
            return bytes ? link::Recording::read(spanOf(*bytes)) : bytes.problems();
        });
    if (read && *read) {
        m_tape.load(std::move(**read));
        m_session.workspace().followGame(true);
    } else if (read) {
        report(tr("%1 could not be opened.").arg(path), read->problems());
    }
}

} // namespace almanac::editor
