#include "editor_ui/film/film_dialog.h"

#include "editor_ui/files/project_files.h"
#include "editor_ui/film/film_form.h"
#include "editor_ui/film/film_preview.h"
#include "editor_ui/film/shoot.h"
#include "editor_ui/graph/text/labels.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/ffmpeg.h"
#include "plugins/host/files.h"
#include "plugins/host/own_outputs.h"
#include "plugins/host/replace.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>
#include <QTabBar>

#include <cmath>

namespace almanac::editor {

FilmDialog::FilmDialog(ShownView view, ShotKind kind, const ProjectFiles& files)
    : QDialog(files.window()), m_view(std::move(view)), m_files(files),
      m_form(new FilmForm(m_choices, m_view)), m_preview(new FilmPreview),
      m_summary(paragraph({}, "dim")), m_obstacle(paragraph({}, "")),
      m_copy(new QPushButton(tr("Copy"))), m_save(new QPushButton(tr("Save…"))) {
    setWindowTitle(tr("Pictures and films"));
    m_choices.kind = kind;
    if (m_view.range) {
        m_choices.span = FilmChoices::Span::Range;
    } else if (m_choices.span == FilmChoices::Span::Range) {
        m_choices.span = FilmChoices::Span::Day;
    }
    auto* tabs = new QTabBar;
    tabs->setObjectName("kinds");
    tabs->setExpanding(false);
    for (const QString& name : {tr("Picture"), tr("Film"), tr("Contact sheet")}) {
        tabs->addTab(name);
    }
    tabs->setCurrentIndex(static_cast<int>(kind));
    m_summary->setObjectName("summary");
    m_obstacle->setObjectName("obstacle");
    m_obstacle->setStyleSheet("color: " + colors::warning.name());
    m_form->setMinimumWidth(340);

    auto* beside = new QVBoxLayout;
    beside->setSpacing(10);
    beside->addWidget(m_preview);
    beside->addWidget(m_summary);
    beside->addWidget(m_obstacle);
    beside->addStretch();
    auto* grid = new QGridLayout;
    grid->setContentsMargins(20, 18, 20, 16);
    grid->setHorizontalSpacing(20);
    grid->addWidget(m_form, 0, 0, Qt::AlignTop);
    grid->addLayout(beside, 0, 1);
    grid->addLayout(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs);
    column->addLayout(grid, 1);
    resize(880, 470);

    connect(tabs, &QTabBar::currentChanged, this, [this](int index) {
        finishTyping();
        m_choices.kind = static_cast<ShotKind>(index);
        m_form->showChoices();
        present();
    });
    connect(m_form, &FilmForm::changed, this, &FilmDialog::present);
    m_form->showChoices();
    present();
}

QLayout* FilmDialog::makeButtons() {
    auto* cancel = new QPushButton(tr("Cancel"));
    m_copy->setToolTip(tr("Puts the picture on the clipboard"));
    m_save->setProperty("role", "primary");
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addStretch();
    for (QPushButton* button : {cancel, m_copy, m_save}) {
        // Enter ends the typing of a number, and must not end the dialog too.
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] { conclude({}); });
    connect(m_save, &QPushButton::clicked, this, &FilmDialog::chooseFile);
    return row;
}

/// The designer may have been away to install ffmpeg.
void FilmDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        present();
    }
    QDialog::changeEvent(event);
}

void FilmDialog::present() {
    const Order chosen = order();
    const Problems obstacles = obstaclesTo(chosen);
    m_preview->showOrder(chosen);
    m_summary->setText(summaryOf(chosen));
    m_summary->setVisible(obstacles.empty());
    m_obstacle->setText(problemLines(obstacles));
    m_obstacle->setVisible(!obstacles.empty());
    m_copy->setVisible(m_choices.kind != ShotKind::Film);
    m_save->setEnabled(obstacles.empty());
}

Problems FilmDialog::obstaclesTo(const Order& order) const {
    if (m_choices.kind != ShotKind::Film) {
        return {};
    }
    if (const Result<QString> program = host::findFfmpeg(); !program) {
        return program.problems();
    }
    const Problems refusal = order.reel.refusal();
    return refusal.empty()
               ? host::refusalOfFilm(m_choices.format, order.still.size, order.reel.framesPerSecond)
               : refusal;
}

QString FilmDialog::summaryOf(const Order& order) const {
    const WallClock clock(order.pack);
    const auto label = [&](GameTime time) { return clock.label(clock.rounded(time, 60)); };
    const Reel& reel = order.reel;
    if (m_choices.kind == ShotKind::Picture) {
        return tr("%1, from the view's camera, at full quality.").arg(label(order.from));
    }
    if (m_choices.kind == ShotKind::Sheet) {
        return tr("Every cell is seen from this camera. There is a row for each of the %1 seasons.")
            .arg(clock.calendar().seasons(clock.site().latitude).size());
    }
    QStringList sentences;
    if (reel.isYear) {
        sentences << tr("A year from %1. %2 of its days, each at that hour, dissolve into each "
                        "other.")
                         .arg(label(order.from),
                              numberText(glimpsesOfYear(reel, clock.calendar())));
    } else {
        const GameTime end = order.from + std::llround(reel.stepMs.value_or(0) * reel.frames);
        const double pace = order.pack->model().pace;
        sentences
            << (reel.playsAt(pace)
                    ? tr("From %1 to %2, at the usual pace.").arg(label(order.from), label(end))
                    : tr("From %1 to %2, at %3 times the usual pace.")
                          .arg(label(order.from), label(end), numberText(reel.rate() / pace, 2)));
    }
    sentences << tr("%1 frames of %2 × %3. You can go on working while they are drawn.")
                     .arg(reel.frames)
                     .arg(order.still.size.width())
                     .arg(order.still.size.height());
    return sentences.join(' ');
}

void FilmDialog::chooseFile() {
    finishTyping();
    if (!m_save->isEnabled()) {
        return;
    }
    const bool isFilm = m_choices.kind == ShotKind::Film;
    const QString suffix = isFilm ? host::suffixOf(m_choices.format) : QStringLiteral("png");
    const QString path = m_files.askForTarget(this, windowTitle(), suffix.toUpper(), suffix);
    if (path.isEmpty()) {
        return;
    }
    for (const Problems& refusal :
         {host::refusalOfName(path, {suffix}), host::refusalToWrite(path),
          host::refusalToReplace({path, isFilm ? host::isOwnFilm : host::isRenderedPicture})}) {
        if (!m_files.report(tr("%1 cannot be saved.").arg(path), refusal)) {
            return;
        }
    }
    conclude(path);
}

void FilmDialog::conclude(const QString& path) {
    finishTyping();
    m_path = path;
    m_choices.keep();
    accept();
}

} // namespace almanac::editor
