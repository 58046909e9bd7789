#include "editor_ui/graph/drawing.h"
#include "editor_ui/notes/note_commands.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/lanes.h"
#include "editor_ui/timeline/snapper.h"
#include "runtime/sky/sky.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainter>

namespace almanac::editor {

namespace {

constexpr QColor markerColor{0x8f, 0xd6, 0x94};

QColor colorOfMarker(const doc::Marker& marker) {
    return !marker.review ? markerColor : marker.review->resolved ? colors::dimText : colors::note;
}

class MarkerLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(MarkerLane)

public:
    explicit MarkerLane(Sheet& sheet) : Lane(sheet, "markers", 16, 20) {
        const WallClock clock = sheet.clock();
        for (std::size_t index = 0; index < markers().size(); ++index) {
            if (const auto time = clock.fromStored(markers()[index].time)) {
                m_flags.push_back({*time, index});
            }
        }
        std::ranges::sort(m_flags, {}, &Flag::time);
    }

    void paintHeader(QPainter& painter) const override {
        drawFitted(painter, titleBox(), tr("Daylight"), colors::dimText);
        drawFitted(painter, titleBox(), sunText(), colors::text, Qt::AlignRight);
    }

    void paint(QPainter& painter) const override {
        const Survey& survey = sheet().survey();
        const QRectF box = boxOf({survey.cells.from, survey.cells.to()});
        const auto cellAt = [&](double x) {
            return static_cast<double>(sheet().timeAt(x) - survey.cells.from) /
                   static_cast<double>(survey.cells.cellMs);
        };
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box.adjusted(0, 0, 0, -1), survey.daylight,
                          QRectF(QPointF(cellAt(box.left()), 0),
                                 QPointF(cellAt(box.right()), survey.daylight.height())));
        for (std::size_t at = 0; at < m_flags.size(); ++at) {
            if (const QRectF plate = plateOf(at); plate.intersects(area)) {
                paintFlag(painter, plate, markers()[m_flags[at].index]);
            }
        }
    }

    void paintBehind(QPainter& painter, const QRectF& others) const override {
        for (const TimeSpan& day : sheet().survey().days) {
            const QRectF box = boxOf(day);
            painter.fillRect(QRectF(box.left(), others.top(), box.width(), others.height())
                                 .intersected(others)
                                 .toRect(),
                             mixed(colors::canvas, colors::raised, 0.42));
        }
        for (const Flag& flag : m_flags) {
            drawUpright(painter, sheet().xOf(flag.time), others,
                        faded(colorOfMarker(markers()[flag.index]), 0.3));
        }
    }

    std::optional<Gesture> press(const Pointer& pointer) const override {
        const Flag* found = flagAt(pointer.at);
        if (found == nullptr) {
            return Lane::press(pointer);
        }
        const auto snapper = std::make_shared<Snapper>(sheet());
        const auto time = std::make_shared<GameTime>(found->time);
        Gesture gesture =
            editGesture(workspace(), tr("Move marker"),
                        [flag = *found, snapper, time, clock = sheet().clock(),
                         fromX = pointer.at.x()](doc::Document& document, const Pointer& now) {
                            const double by =
                                snapper->shift({static_cast<double>(flag.time)}, fromX, now);
                            *time = clock.rounded(flag.time + std::llround(by), 1);
                            document.preview.markers[flag.index].time = clock.stored(*time);
                        });
        gesture.click = [&workspace = workspace(), marker = markers()[found->index]] {
            Notes::goTo(workspace, marker);
        };
        gesture.paint = [snapper, time, clock = sheet().clock()](QPainter& painter) {
            snapper->paint(painter, clock.label(*time));
        };
        return gesture;
    }

    bool doubleClick(const Pointer& pointer) const override {
        if (const Flag* flag = flagAt(pointer.at)) {
            emit sheet().noteWanted(flag -> index);
        } else if (area.contains(pointer.at)) {
            addMarker(sheet(), sheet().now());
        }
        return true;
    }

    Hint hint(QPointF at) const override {
        if (const Flag* flag = flagAt(at)) {
            return {Qt::PointingHandCursor,
                    sheet().clock().label(flag->time) + '\n' + noteOf(*flag)};
        }
        return {Qt::ArrowCursor, tr("Day and night at the probe. Double-click to add a marker.")};
    }

    void fillMenu(QMenu& menu, QPointF at) const override {
        Sheet& sheet = this->sheet();
        const Flag* flag = flagAt(at);
        if (flag == nullptr) {
            const GameTime time = sheet.clock().rounded(
                sheet.timeAt(area.contains(at) ? at.x() : sheet.xOf(sheet.now())),
                Snapper::gridSeconds(sheet.scale(), sheet.clock()));
            menu.addAction(icon("marker-flag"), tr("Add marker here"),
                           [&sheet, time] { addMarker(sheet, time); });
            return;
        }
        const std::size_t index = flag->index;
        if (const auto& review = markers()[index].review) {
            menu.addAction(icon(review->resolved ? "note" : "check"),
                           review->resolved ? tr("Reopen") : tr("Resolve"),
                           [&sheet, id = review->id, resolve = !review->resolved] {
                               Notes::setResolved(sheet.workspace(), id, resolve);
                           });
        }
        menu.addAction(icon("rename"), tr("Edit note"),
                       [&sheet, index] { emit sheet.noteWanted(index); });
        menu.addAction(icon("delete"), tr("Delete marker"), [&sheet, index] {
            sheet.workspace().edit(
                tr("Delete marker"), OnError::Refuse, [index](doc::Document& document) {
                    auto& list = document.preview.markers;
                    if (index < list.size()) {
                        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
                    }
                });
        });
    }

private:
    struct Flag {
        GameTime time = 0;
        std::size_t index = 0;
    };

    const std::vector<doc::Marker>& markers() const {
        return workspace().document().preview.markers;
    }

    QString noteOf(const Flag& flag) const { return Notes::textOf(markers()[flag.index]); }

    /// As wide as its note, if the next marker leaves room.
    QRectF plateOf(std::size_t at) const {
        const double x = sheet().xOf(m_flags[at].time);
        if (x < area.left() - 300 || x > area.right()) {
            return {};
        }
        const double room =
            at + 1 < m_flags.size() ? sheet().xOf(m_flags[at + 1].time) - x - 2 : 1e9;
        const double text = labelWidth(Canvas::graphFont(), noteOf(m_flags[at]).left(80));
        const double most = sheet().dayPixels() < 8 ? 120 : 280;
        return {std::floor(x), area.top() + 1,
                std::max(std::min({text + (text > 0 ? 24 : 0), room, most}), 15.0),
                area.height() - 3};
    }

    const Flag* flagAt(QPointF point) const {
        for (std::size_t at = m_flags.size(); area.contains(point) && at-- > 0;) {
            const QRectF plate = plateOf(at);
            if (!plate.isEmpty() && plate.adjusted(-3, -1, 0, 2).contains(point)) {
                return &m_flags[at];
            }
        }
        return nullptr;
    }

    static void paintFlag(QPainter& painter, const QRectF& plate, const doc::Marker& marker) {
        const QColor color = colorOfMarker(marker);
        const bool resolved = marker.review && marker.review->resolved;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colors::canvas, 0.88));
        painter.drawRoundedRect(plate, 2, 2);
        icon(resolved        ? "check"
             : marker.review ? "note"
                             : "marker-flag",
             color)
            .paint(&painter, QRectF(plate.left() + 2, plate.center().y() - 6, 12, 12).toRect());
        drawUpright(painter, plate.left(), plate.adjusted(0, -1, 0, 2), color);
        if (plate.width() > 36) {
            drawFitted(painter, plate.adjusted(17, 0, -3, 0), Notes::textOf(marker).simplified(),
                       resolved ? colors::dimText : colors::text);
        }
    }

    QString sunText() const {
        Sampler& sampler = workspace().coordinator()->sampler();
        const TimeSpan day = sheet().today();
        const Crossings sun =
            sampler.sky().crossings(sampler.placeAt(workspace().probe()), day.from, day.to);
        if (sun.state != DayState::Normal) {
            return sun.state == DayState::PolarDay ? tr("Polar day") : tr("Polar night");
        }
        const WallClock clock = sheet().clock();
        const auto label = [&](std::optional<GameTime> time) {
            return time ? clockLabel(
                              static_cast<double>(clock.wall(clock.rounded(*time, 60)).msOfDay) /
                              1000)
                        : QString();
        };
        return QStringLiteral("%1 – %2").arg(label(sun.rise), label(sun.set));
    }

    std::vector<Flag> m_flags; ///< By time.
};

} // namespace

std::unique_ptr<Lane> makeMarkerLane(Sheet& sheet) { return std::make_unique<MarkerLane>(sheet); }

void addMarker(Sheet& sheet, GameTime time) {
    const std::size_t index = sheet.workspace().document().preview.markers.size();
    if (sheet.workspace().edit(MarkerLane::tr("Add marker"), OnError::Refuse,
                               [&](doc::Document& document) {
                                   document.preview.markers.push_back(
                                       {sheet.clock().stored(sheet.clock().rounded(time, 1)), {}});
                               })) {
        emit sheet.noteWanted(index);
    }
}

} // namespace almanac::editor
