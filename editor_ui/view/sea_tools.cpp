#include "editor_ui/view/sea_tools.h"

#include "authoring/edits/items.h"
#include "editor_ui/widgets/commands.h"
#include "editor_ui/widgets/number_field.h"
#include "editor_ui/workspace/playhead.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QSettings>

namespace almanac::editor {

namespace {

QString seaKey(const QString& name) { return "viewport/" + name; }

QLabel* barLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setContentsMargins(6, 0, 6, 0);
    return label;
}

} // namespace

SeaTools::SeaTools(Workspace& workspace, render::Viewport& viewport, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_viewport(viewport) {
    setObjectName("seaTools");
    auto* row = new QBoxLayout(QBoxLayout::LeftToRight, this);
    row->setContentsMargins({});
    row->setSpacing(5);
    startBar();
    QLabel* noWater = barLabel(
        tr("This project has no water yet, so this island is made up. Add some on the map."));
    noWater->setWordWrap(true);
    noWater->setFixedWidth(300);
    m_noWater = m_bars.back()->addWidget(noWater);
    addCurrentTools();
    addBoatTools();
    followWorkspace();
    apply();
    restartBoats();
    parent->installEventFilter(this);
}

void SeaTools::startBar() {
    m_bars << new QToolBar(this);
    m_bars.back()->setProperty("role", "overlay");
    static_cast<QBoxLayout*>(layout())->addWidget(m_bars.back(), 0, Qt::AlignLeft);
}

void SeaTools::addCurrentTools() {
    using render::SeaSettings;
    m_showCurrents = addKeptSwitch({"showCurrents", tr("Currents"), "currents"});
    m_cell =
        addNumber({"seaCell", tr("Cell"), tr("The width of the overlay's hexagons"), "m",
                   SeaSettings::smallestCell, SeaSettings().cellMetres, SeaSettings::largestCell},
                  m_showCurrents);
    m_pull =
        addNumber({"seaPull", tr("Pull"),
                   tr("Hold the mouse on the water to pull the currents within this radius"), "m",
                   SeaSettings::smallestPull, SeaSettings().pullMetres, SeaSettings::largestPull},
                  nullptr);
    m_keep = addCommand(parentWidget(),
                        {"keepWhirlpool",
                         tr("Keep the pull as a whirlpool"),
                         "keep-pull",
                         {Qt::Key_W},
                         Qt::WidgetWithChildrenShortcut},
                        [this] { keepWhirlpool(); });
    m_bars.back()->addAction(m_keep);
    offer(m_keep, nullptr);
    connect(&m_viewport.sea(), &render::SeaView::pullChanged, this, &SeaTools::followPull);
}

void SeaTools::addBoatTools() {
    startBar();
    m_showBoats = addKeptSwitch({"showBoats", tr("Test boats"), "boat"});
    m_count = addNumber(
        {"seaBoats", tr("Boats"), tr("How many test boats are afloat"), "", 1, 8, TestBoats::most},
        m_showBoats);
    m_count->setWhole(true);
    m_limit = addNumber({"seaSpeedLimit", tr("Limit"), tr("No boat drifts faster than this"), "m/s",
                         0.1, boats::FleetOptions().speedLimit, 50},
                        m_showBoats);
    for (NumberField* field : {m_count, m_limit}) {
        connect(field, &NumberField::committed, this, &SeaTools::restartBoats);
        connect(field, &NumberField::dragged, this, &SeaTools::restartBoats);
    }
    connect(m_showBoats, &QAction::toggled, this, &SeaTools::restartBoats);
    QAction* relaunch =
        addCommand(parentWidget(), {"relaunchBoats", tr("Launch the boats again, here"), "reset"},
                   [this] { restartBoats(); });
    m_bars.back()->addAction(relaunch);
    offer(relaunch, m_showBoats);
    startBar();
    m_tally = barLabel({});
    m_tally->setMinimumHeight(24);
    m_tally->setObjectName("seaTally");
    offer(m_bars.back()->addWidget(m_tally), m_showBoats);
}

void SeaTools::followWorkspace() {
    connect(&m_workspace.playhead(), &Playhead::moved, this, [this](RealTime played) {
        if (played > 0) {
            m_boats.advance(played, m_workspace.coordinator()->water(), m_viewport.sea().pulls());
        } else {
            m_boats.restart();
        }
    });
    connect(&m_workspace, &Workspace::packChanged, this, [this] {
        if (m_bodies != m_workspace.document().water.bodies) {
            restartBoats();
        }
        showOffered();
    });
    connect(&m_viewport, &render::Viewport::viewChanged, this, [this] {
        m_lastPull.reset();
        restartBoats();
        showOffered();
    });
}

QAction* SeaTools::addKeptSwitch(const Command& command) {
    const QString key = seaKey(command.name);
    QAction* action =
        addSwitch(parentWidget(), command, QSettings().value(key).toBool(), [this, key](bool on) {
            QSettings().setValue(key, on);
            apply();
        });
    m_bars.back()->addAction(action);
    offer(action, nullptr);
    return action;
}

NumberField* SeaTools::addNumber(const Number& number, QAction* shownBy) {
    const QString key = seaKey(number.name);
    auto* field = new NumberField;
    field->setObjectName(number.name);
    field->setAccessibleName(number.label);
    field->measures = [this] { return measuresOf(m_workspace.document()); };
    field->setRange(number.least, number.most);
    field->setValue(
        std::clamp(QSettings().value(key, number.atFirst).toDouble(), number.least, number.most));
    field->setFixedWidth(field->fontMetrics().horizontalAdvance('0') * (*number.unit ? 9 : 5));
    const auto showUnit = [this, field, unit = number.unit] {
        field->setUnit(m_workspace.preferences().shown(unit));
    };
    showUnit();
    connect(&m_workspace.preferences(), &Preferences::changed, field, showUnit);
    const auto take = [this, field, key](double value) {
        field->setValue(value);
        QSettings().setValue(key, value);
        apply();
    };
    connect(field, &NumberField::committed, this, take);
    connect(field, &NumberField::dragged, this, take);
    connect(field, &NumberField::refused, &m_workspace, &Workspace::message);

    auto* pair = new QWidget;
    pair->setToolTip(number.help);
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(0);
    row->addWidget(barLabel(number.label));
    row->addWidget(field);
    offer(m_bars.back()->addWidget(pair), shownBy);
    return field;
}

void SeaTools::offer(QAction* action, QAction* shownBy) { m_offered.emplace_back(action, shownBy); }

void SeaTools::showOffered() {
    const bool isAtSea = m_viewport.view() == render::ViewKind::Sea;
    const bool hasWater = render::SeaView::hasWater(m_workspace.pack()->model().water);
    for (const auto& [action, shownBy] : std::as_const(m_offered)) {
        action->setVisible(isAtSea && hasWater && (shownBy == nullptr || shownBy->isChecked()));
    }
    m_noWater->setVisible(!hasWater);
    m_keep->setEnabled(m_lastPull.has_value());
    setVisible(isAtSea);
    arrange();
}

void SeaTools::arrange() {
    int wanted = 2 * x();
    for (QToolBar* bar : std::as_const(m_bars)) {
        bar->setVisible(std::ranges::any_of(bar->actions(), &QAction::isVisible));
        bar->layout()->invalidate();
        bar->updateGeometry();
        wanted += bar->isHidden() ? 0 : bar->sizeHint().width() + layout()->spacing();
    }
    static_cast<QBoxLayout*>(layout())->setDirection(
        wanted <= parentWidget()->width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    adjustSize();
    layout()->activate();
    // Beside a short bar, the mouse belongs to the water.
    setMask(childrenRegion());
}

bool SeaTools::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

double SeaTools::speedLimit() const { return m_limit->value(); }

render::SeaSettings SeaTools::settings() {
    render::SeaSettings settings{m_showCurrents->isChecked(), m_cell->value(), m_pull->value()};
    if (m_showBoats->isChecked()) {
        settings.boats = [this](Coordinator& coordinator, render::vec2 ahead) {
            auto placed = m_boats.placings(coordinator.water(), ahead);
            showTally();
            return placed;
        };
    }
    return settings;
}

void SeaTools::apply() {
    m_viewport.sea().setSettings(settings());
    showOffered();
}

void SeaTools::restartBoats() {
    m_bodies = m_workspace.document().water.bodies;
    m_boats = TestBoats(static_cast<int>(m_count->value()), m_limit->value());
    m_viewport.refresh();
}

void SeaTools::showTally() {
    const boats::Fleet& fleet = *m_boats.fleet();
    const QString text = fleet.boats().empty() ? tr("No room for boats ahead of the camera")
                                               : tr("%1 sunk · heeled up to %2°")
                                                     .arg(fleet.tally().sinkings)
                                                     .arg(qRound(m_boats.greatestHeelDegrees()));
    if (text != m_tally->text()) {
        m_tally->setText(text);
        arrange();
    }
}

void SeaTools::followPull() {
    for (const Whirlpool& pull : m_viewport.sea().pulls()) {
        if (!std::exchange(m_lastPull, pull)) {
            emit m_workspace.message(tr("Press W to add a whirlpool here to the project. Turn the "
                                        "mouse wheel to change its size."));
        }
        m_pull->setValue(pull.radius);
        m_keep->setEnabled(true);
    }
}

void SeaTools::keepWhirlpool() {
    const Whirlpool pool = *std::exchange(m_lastPull, std::nullopt);
    m_viewport.sea().letGo();
    m_workspace.edit(
        tr("Keep the pull as a whirlpool"), OnError::Refuse, [&](doc::Document& document) {
            const Space& space = document.space;
            const auto tidy = [](double number) { return std::round(number * 100) / 100; };
            const Vec2 center = space.level(space.toEngine({pool.center.x, 0, pool.center.z}));
            doc::insertItem(document, doc::Whirlpool{"whirlpool",
                                                     {tidy(center.x), tidy(center.z)},
                                                     tidy(pool.radius / space.metresPerUnit),
                                                     pool.pull,
                                                     pool.spin});
        });
    showOffered();
}

} // namespace almanac::editor
