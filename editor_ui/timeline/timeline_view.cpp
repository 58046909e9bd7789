#include "editor_ui/timeline/timeline_view.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/lanes.h"

#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolBar>

namespace almanac::editor {

namespace {

constexpr int scrollWidth = 10;
constexpr std::size_t pinnedLanes = 3;

QString trackName(const std::string& timeline) {
    return "track." + QString::fromStdString(timeline);
}

} // namespace

TimelineView::TimelineView(Sheet& sheet, QWidget* parent)
    : Canvas(sheet.workspace(), parent), m_sheet(sheet), m_corner(makeToolBar(this)),
      m_scroll(new QScrollBar(Qt::Vertical, this)) {
    setObjectName("timelineView");
    m_corner->setStyleSheet(
        QStringLiteral("QToolBar { padding: 0 3px; } QToolButton { padding: 1px 2px; }"));
    m_scroll->setSingleStep(20);
    connect(m_scroll, &QScrollBar::valueChanged, this, &TimelineView::placeLanes);
    m_patience.setSingleShot(true);
    m_patience.setInterval(50);
    connect(&m_patience, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&sheet, &Sheet::changed, this, &TimelineView::updateWithSurvey);
    // This one follows the end of a drag.
    connect(&workspace(), &Workspace::problemsChanged, this, &TimelineView::updateWithSurvey);
    connect(&sheet, &Sheet::lanesChanged, this, &TimelineView::makeLanes);
    connect(&sheet, &Sheet::noteWanted, this, &TimelineView::editNote);
    connect(&workspace(), &Workspace::selectionChanged, this, [this] {
        if (workspace().selection().kind == Selection::Kind::Timeline && !gesturing() &&
            !m_pressing) {
            scrollTo(trackName(workspace().selection().id));
        }
    });
    makeLanes();
}

void TimelineView::makeLanes() {
    // The file may be reloaded while a menu is open, whose items would then name what is gone.
    for (QMenu* menu : findChildren<QMenu*>()) {
        if (menu->isVisible()) {
            menu->close();
        }
    }
    m_lanes = {makeYearLane(m_sheet), makeRulerLane(m_sheet), makeMarkerLane(m_sheet)};
    const std::size_t layers =
        m_sheet.weatherShown() ? workspace().pack()->model().layers.size() : 0;
    for (std::size_t layer = 0; layer < layers; ++layer) {
        m_lanes.push_back(makeWeatherLane(m_sheet, layer));
    }
    for (const QString& name : m_sheet.graphs()) {
        if (auto graph = makeGraphLane(m_sheet, name)) {
            m_lanes.push_back(std::move(graph));
        }
    }
    const std::vector<doc::Timeline>& timelines = workspace().document().timelines;
    for (const bool onCalendar : {true, false}) {
        for (std::size_t index = 0; index < timelines.size(); ++index) {
            if (timelines[index].start.empty() != onCalendar) {
                m_lanes.push_back(std::make_shared<TrackLane>(m_sheet, index));
            }
        }
        if (onCalendar) {
            m_lanes.push_back(makeNewTrackLane(m_sheet));
        }
    }
    placeLanes();
}

void TimelineView::placeLanes() {
    int least = 0;
    int most = 0;
    for (const auto& lane : m_lanes) {
        least += lane->least;
        most += lane->most;
    }
    const double growth = Interval{0, 1}.clamp(double(height() - least) / (most - least));
    const QSignalBlocker quiet(m_scroll);
    m_scroll->setRange(0, std::max(least - height(), 0));
    m_scroll->setVisible(least > height());

    double top = 0;
    for (std::size_t index = 0; const auto& lane : m_lanes) {
        top -= index++ == pinnedLanes ? m_scroll->value() : 0;
        const double tall = lane->least + std::floor(growth * (lane->most - lane->least));
        lane->header = {0, top, headerWidth, tall};
        lane->area = {headerWidth, top, m_sheet.scale().pixels.length(), tall};
        top += tall;
    }
    const QRect rest = scrolled().toRect();
    m_scroll->setPageStep(rest.height());
    m_scroll->setGeometry(width() - scrollWidth, rest.top(), scrollWidth, rest.height());
    m_corner->setGeometry(lane("ruler")->header.toRect().adjusted(0, 0, -1, -1));
    updateWithSurvey();
}

/// An edit's survey follows within a frame, and one painting then shows both.
void TimelineView::updateWithSurvey() {
    if (!m_sheet.surveyor().outdated()) {
        m_patience.stop();
        update(changedArea());
    } else if (!m_patience.isActive()) {
        m_patience.start();
    }
}

/// While a curve or a chance is dragged elsewhere, the ruler and the tracks stay as they are.
QRect TimelineView::changedArea() {
    if (!workspace().dragging() || gesturing()) {
        return rect();
    }
    const Survey& survey = m_sheet.survey();
    Setting setting{workspace().document().timelines, survey.place, survey.cells, m_sheet.now()};
    if (setting != m_setting) {
        m_setting = std::move(setting);
        return rect();
    }
    QRectF climate;
    for (const auto& lane : m_lanes) {
        if (lane->name.startsWith(u"weather.") || lane->name.startsWith(u"graph.")) {
            climate |= lane->header | lane->area;
        }
    }
    return climate.toRect();
}

void TimelineView::paintEvent(QPaintEvent* event) {
    m_painting = event->rect();
    Canvas::paintEvent(event);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    m_sheet.setPixels({headerWidth, std::max<double>(width() - scrollWidth, headerWidth + 50)});
    placeLanes();
}

QRectF TimelineView::scrolled() const {
    return {QPointF(0, m_lanes[pinnedLanes - 1]->area.bottom()), QPointF(width(), height())};
}

const Lane* TimelineView::lane(const QString& name) const {
    const auto found =
        std::ranges::find(m_lanes, name, [](const auto& lane) { return lane->name; });
    return found != m_lanes.end() ? found->get() : nullptr;
}

const TrackLane* TimelineView::track(const std::string& timeline) const {
    return static_cast<const TrackLane*>(lane(trackName(timeline)));
}

void TimelineView::scrollTo(const QString& name) {
    if (const Lane* found = lane(name)) {
        const double below = std::max(found->area.bottom() - height(), 0.0);
        m_scroll->setValue(m_scroll->value() +
                           qRound(std::min(found->area.top() - scrolled().top(), below)));
    }
}

QPoint TimelineView::pointAt(const QString& name, GameTime time) const {
    return QPointF(m_sheet.xOf(time), lane(name)->area.center().y()).toPoint();
}

std::optional<ClipBox> TimelineView::clipBox(const ClipId& id) const {
    const std::vector<ClipBox> boxes = track(id.timeline)->boxes();
    const auto found = std::ranges::find(boxes, id.index, &ClipBox::index);
    return found != boxes.end() ? std::optional(*found) : std::nullopt;
}

std::shared_ptr<const Lane> TimelineView::laneAt(QPointF at) const {
    const auto found = std::ranges::find_if(m_lanes, [&](const auto& lane) {
        return at.y() >= lane->area.top() && at.y() < lane->area.bottom();
    });
    return found != m_lanes.end() ? *found : nullptr;
}

void TimelineView::paintLane(QPainter& painter, const Lane& lane, const QRectF& bounds) const {
    if (!(lane.header | lane.area).intersects(bounds & m_painting)) {
        return;
    }
    painter.save();
    painter.setClipRect(lane.header.intersected(bounds).toRect());
    lane.paintHeader(painter);
    painter.setClipRect(lane.area.intersected(bounds).toRect());
    lane.paint(painter);
    if (lane.onCalendar()) {
        drawUpright(painter, m_sheet.xOf(m_sheet.now()), lane.area, colors::playhead);
    }
    painter.restore();
}

void TimelineView::paint(QPainter& painter) {
    painter.fillRect(QRect(0, 0, headerWidth, height()), colors::panel);
    for (std::size_t index = pinnedLanes; index-- > 0;) {
        m_lanes[index]->paintBehind(painter, scrolled().adjusted(headerWidth, 0, -scrollWidth, 0));
    }
    for (std::size_t index = 0; index < m_lanes.size(); ++index) {
        const Lane& lane = *m_lanes[index];
        const QRectF bounds = index < pinnedLanes ? QRectF(rect()) : scrolled();
        const bool joined = index + 1 < m_lanes.size() && lane.name.startsWith(u"weather.") &&
                            m_lanes[index + 1]->name.startsWith(u"weather.");
        paintLane(painter, lane, bounds);
        if (lane.area.bottom() > bounds.top()) {
            drawLevel(painter, lane.area.bottom() - 1,
                      bounds.adjusted(joined ? headerWidth : 0, 0, -scrollWidth, 0),
                      faded(colors::border, joined ? 0.2 : 0.6));
        }
    }
    drawUpright(painter, headerWidth - 1, rect(), colors::border);
    if (const auto hovered = pointer() && !gesturing() ? laneAt(*pointer()) : nullptr) {
        hovered->paintHover(painter, *pointer());
    }
}

} // namespace almanac::editor
