#include "editor_ui/timeline/transport.h"

#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/clip_commands.h"
#include "editor_ui/timeline/menu_button.h"
#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/texts.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QToolBar>

namespace almanac::editor {

Transport::Transport(GraphPanel& panel, Sheet& sheet)
    : QObject(&panel), m_panel(panel), m_sheet(sheet), m_playhead(sheet.workspace().playhead()),
      m_jumps(new Jumps(sheet)) {
    addPlaying();
    addSteps();
    addLoop();
    QToolBar& bar = panel.toolBar();
    for (const char* name :
         {"previousDay", "previousHour", "playBackwards", "play", "nextHour", "nextDay", "loop"}) {
        bar.addAction(sheet.command(name));
    }
    addSpeedField();
    addDateField();
    addJumps();

    connect(&m_playhead, &Playhead::transportChanged, this, &Transport::showTransport);
    connect(&sheet.workspace(), &Workspace::packChanged, this, &Transport::showTransport);
    connect(&sheet.workspace(), &Workspace::momentChanged, this, &Transport::showDate);
    connect(&sheet.workspace(), &Workspace::opened, this, [this] { m_lastLoop.reset(); });
    connect(&sheet.workspace(), &Workspace::packChanged, this, &Transport::fitDateField);
    showTransport();
    fitDateField();
    showDate();
}

QAction* Transport::add(const Command& command, const std::function<void()>& run) {
    return editor::addCommand(&m_panel, command, run);
}

void Transport::addPlaying() {
    add({"play", tr("Play or pause"), "transport-play", {Qt::Key_Space}},
        [this] { m_playhead.playing() ? m_playhead.setPlaying(false) : play(1); });
    add({"playBackwards", tr("Play backwards"), "transport-back", {Qt::SHIFT | Qt::Key_Space}},
        [this] {
            m_playhead.playing() && m_playhead.speed() < 0 ? m_playhead.setPlaying(false)
                                                           : play(-1);
        });
    add({"shuttleBack", tr("Play backwards, faster each time"), {}, {Qt::Key_J}},
        [this] { shuttle(-1); });
    add({"shuttleStop", tr("Pause, and return to the usual pace"), {}, {Qt::Key_K}}, [this] {
        m_playhead.setPlaying(false);
        m_playhead.setSpeed(m_sheet.workspace().pack()->model().pace);
    });
    add({"shuttleOn", tr("Play forwards, faster each time"), {}, {Qt::Key_L}},
        [this] { shuttle(1); });
}

void Transport::play(int direction) {
    m_playhead.setSpeed(direction * std::abs(m_playhead.speed()));
    m_playhead.setPlaying(true);
}

void Transport::shuttle(int direction) {
    if (m_playhead.playing() && m_playhead.speed() * direction > 0) {
        m_playhead.setSpeed(2 * m_playhead.speed());
    }
    play(direction);
}

double Transport::hourSeconds() const {
    const double day = m_sheet.clock().daySeconds();
    return day >= 6 * 3600 ? 3600 : clockStep(day / 24, day);
}

void Transport::addSteps() {
    const auto hours = [this](int count) {
        return [this, count] {
            m_playhead.seek(m_playhead.time() + std::llround(count * hourSeconds() * 1000));
        };
    };
    const auto days = [this](int count) {
        return
            [this, count] { m_playhead.seek(m_sheet.clock().daysLater(m_playhead.time(), count)); };
    };
    add({"previousHour", tr("Back an hour"), "hour-previous", {Qt::Key_Comma}}, hours(-1));
    add({"nextHour", tr("Forward an hour"), "hour-next", {Qt::Key_Period}}, hours(1));
    add({"previousDay", tr("Back a day"), "day-previous", {Qt::CTRL | Qt::Key_BracketLeft}},
        days(-1));
    add({"nextDay", tr("Forward a day"), "day-next", {Qt::CTRL | Qt::Key_BracketRight}}, days(1));
    add({"previousYear", tr("Back a year")}, [this] { stepYears(-1); });
    add({"nextYear", tr("Forward a year")}, [this] { stepYears(1); });
}

void Transport::stepYears(int years) {
    const WallClock clock = m_sheet.clock();
    auto [date, msOfDay] = clock.wall(m_playhead.time());
    date.year += years;
    date.day = std::min(date.day, clock.calendar().daysInMonth(date.year, date.month));
    m_playhead.seek(clock.at(date, msOfDay));
}

void Transport::addLoop() {
    add({"loop", tr("Loop the selection or the day"), "transport-loop", {Qt::SHIFT | Qt::Key_L}},
        [this] {
            if (m_playhead.loop()) {
                m_lastLoop = m_playhead.loop();
                m_playhead.setLoop({});
                return;
            }
            const GameTime now = m_playhead.time();
            const bool inLast = m_lastLoop && now >= m_lastLoop->from && now <= m_lastLoop->to;
            m_playhead.setLoop(
                selectedSpan(m_sheet).value_or(inLast ? *m_lastLoop : m_sheet.today()));
        })
        ->setCheckable(true);
    add({"loopFrom", tr("Loop from the playhead"), {}, {Qt::SHIFT | Qt::Key_I}}, [this] {
        const GameTime now = m_playhead.time();
        const GameTime to = m_playhead.loop().value_or(TimeSpan{now, now}).to;
        m_playhead.setLoop(TimeSpan{now, to > now ? to : m_sheet.clock().daysLater(now, 1)});
    });
    add({"loopTo", tr("Loop up to the playhead"), {}, {Qt::SHIFT | Qt::Key_O}}, [this] {
        const GameTime now = m_playhead.time();
        const GameTime from = m_playhead.loop().value_or(TimeSpan{now, now}).from;
        m_playhead.setLoop(TimeSpan{from < now ? from : m_sheet.clock().daysLater(now, -1), now});
    });
}

void Transport::addJumps() {
    QList<QAction*> forward;
    QList<QAction*> back;
    const auto both = [&](const Command& next, const char* name, const QString& text,
                          const std::function<void(int)>& jump) {
        forward << add(next, [jump] { jump(1); });
        back << add(
            {name, text, next.icon, {QKeyCombination(Qt::SHIFT, next.keys.front()[0].key())}},
            [jump] { jump(-1); });
    };
    both({"nextSunrise", tr("Next sunrise"), "sunrise", {Qt::Key_U}}, "previousSunrise",
         tr("Previous sunrise"), [this](int way) { m_jumps->toSun(true, way); });
    both({"nextSunset", tr("Next sunset"), "sunset", {Qt::Key_Y}}, "previousSunset",
         tr("Previous sunset"), [this](int way) { m_jumps->toSun(false, way); });
    both({"nextStorm", tr("Next storm"), "lightning", {Qt::Key_N}}, "previousStorm",
         tr("Previous storm"), [this](int way) { m_jumps->toStorm(way); });
    both({"nextMarker", tr("Next marker"), "marker-flag", {Qt::Key_G}}, "previousMarker",
         tr("Previous marker"), [this](int way) { m_jumps->toMarker(way); });
    QAction* start = add({"goToStart", tr("Go to the game's start"), "home"},
                         [this] { m_playhead.seek(m_sheet.workspace().pack()->model().start); });

    m_panel.toolBar().addActions({forward[0], forward[2]});
    addMenuButton(m_panel.toolBar(), "jumpButton", "more", tr("Jump to…"), [=, this](QMenu& menu) {
        for (const int way : {1, -1}) {
            menu.addActions(way > 0 ? forward : back);
            QMenu* spells = menu.addMenu(icon("weather"),
                                         way > 0 ? tr("Next spell of") : tr("Previous spell of"));
            for (std::size_t index = 0;
                 const Weather& weather : m_sheet.workspace().pack()->model().weathers) {
                spells->addAction(icon("weather", colors::ofItem(index)),
                                  plainItem(QString::fromStdString(weather.id)),
                                  [this, index, way] { m_jumps->toSpell(weatherBit(index), way); });
                ++index;
            }
            spells->setEnabled(!spells->isEmpty());
            menu.addSeparator();
        }
        menu.addAction(start);
    });
}

void Transport::addDateField() {
    m_date = makeTypedField(
        "dateField", tr("Date and time"), &m_panel,
        [this](const QString& text) {
            const WallClock clock = m_sheet.clock();
            if (const auto time = readMoment(clock, text, m_playhead.time())) {
                m_playhead.seek(*time);
            } else {
                emit m_sheet.workspace().message(
                    tr("%1 is not one date or time of this calendar. Write it like “%2”, or "
                       "a step like “+3d”.")
                        .arg(quoted(text), clock.label(clock.rounded(m_playhead.time(), 60))));
            }
        },
        [this] { showDate(); });
    m_date->setToolTip(tr("Type a date, a time of day, or a step such as +3d (Ctrl+G)"));
    m_date->setAlignment(Qt::AlignCenter);
    m_date->setStyleSheet(QStringLiteral("QLineEdit { color: %1; }").arg(colors::playhead.name()));
    m_panel.toolBar().addWidget(m_date);
    add({"typeDate", tr("Go to a date…"), "clock", {Qt::CTRL | Qt::Key_G}}, [this] {
        m_date->setFocus();
        m_date->selectAll();
    });
}

void Transport::addSpeedField() {
    m_speed = makeTypedField(
        "speedField", tr("Speed"), &m_panel, [this](const QString& text) { typeSpeed(text); },
        [this] { showTransport(); });
    m_speed->setToolTip(tr("Game time for each real second: type 60, 0.5, 2 h/s or -1 d/s"));
    m_speed->setFixedWidth(m_speed->fontMetrics().horizontalAdvance("-00000×") + 34);
    QAction* offer = m_speed->addAction(icon("chevron-down"), QLineEdit::TrailingPosition);
    connect(offer, &QAction::triggered, this, [this] {
        auto* menu = new QMenu(m_speed);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const double day = m_sheet.clock().daySeconds();
        const std::pair<QString, double> speeds[] = {
            {tr("Real time"), 1},
            {tr("The game's usual pace"), m_sheet.workspace().pack()->model().pace},
            {tr("A day in a minute"), day / 60},
            {tr("A day in ten seconds"), day / 10},
            {tr("A day a second"), day},
            {tr("A year in a minute"), day * m_sheet.clock().calendar().commonYearDays() / 60}};
        for (const auto& [text, speed] : speeds) {
            menu->addAction(text + '\t' + speedText(speed), [this, speed = speed] {
                m_speed->clearFocus();
                m_playhead.setSpeed(std::copysign(speed, m_playhead.speed()));
            });
        }
        menu->popup(m_speed->mapToGlobal(m_speed->rect().bottomLeft()));
    });
    m_panel.toolBar().addWidget(m_speed);
}

void Transport::typeSpeed(const QString& text) {
    static const QRegularExpression unit(QStringLiteral(R"(\s*(?:[x×]|/\s*s)\s*$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    const Measures measures = measuresOf(m_sheet.clock().calendar());
    const auto speed = text.contains('/') && !text.contains(unit)
                           ? readAmount(text, {QStringLiteral("×")}, measures)
                           : readDuration(QString(text).remove(unit), measures);
    if (speed && std::abs(*speed) >= 0.001 && std::abs(*speed) <= Rate::limit) {
        m_playhead.setSpeed(*speed);
    } else {
        emit m_sheet.workspace().message(
            tr("%1 is not a speed. Write game seconds a real second, from 0.001 to a "
               "billion, or a rate such as “2 h/s”.")
                .arg(quoted(text)));
    }
}

QString Transport::speedText(double speed) const {
    const double day = m_sheet.clock().daySeconds();
    const double size = std::abs(speed);
    if (size >= day) {
        return tr("%1 d/s").arg(numberText(speed / day, 3));
    }
    return size >= 3600 ? tr("%1 h/s").arg(numberText(speed / 3600, 3))
                        : numberText(speed, 3) + u'×';
}

void Transport::showTransport() {
    showIcon(*m_sheet.command("play"), m_playhead.playing()
                                           ? icon("transport-pause", colors::playhead)
                                           : icon("transport-play"));
    m_sheet.command("loop")->setChecked(m_playhead.loop().has_value());
    const QString step = durationLabel(hourSeconds(), m_sheet.clock().daySeconds());
    for (const auto& [name, text] : {std::pair("previousHour", tr("Back %1 (%2)")),
                                     std::pair("nextHour", tr("Forward %1 (%2)"))}) {
        QAction* action = m_sheet.command(name);
        action->setToolTip(text.arg(step, action->shortcut().toString(QKeySequence::NativeText)));
    }
    if (!m_speed->isModified()) {
        showText(*m_speed, speedText(m_playhead.speed()));
    }
}

void Transport::fitDateField() {
    const WallClock clock = m_sheet.clock();
    int widest = 0;
    for (int month = 1; month <= clock.calendar().monthCount(); ++month) {
        const Date last{std::max(clock.wall(m_playhead.time()).date.year, 10), month,
                        clock.calendar().daysInMonth(1, month)};
        widest = std::max(
            widest, m_date->fontMetrics().horizontalAdvance(clock.label(clock.at(last, secondMs))));
    }
    m_date->setFixedWidth(std::clamp(widest + 18, 120, 240));
}

void Transport::showDate() {
    if (!m_date->hasFocus()) {
        const WallClock clock = m_sheet.clock();
        QString text = clock.label(m_playhead.time());
        // Seconds that come and go would shake the text as it plays.
        if (m_playhead.playing() && text.count(':') == 1) {
            text += QStringLiteral(":00");
        }
        showText(*m_date, text);
    }
}

} // namespace almanac::editor
