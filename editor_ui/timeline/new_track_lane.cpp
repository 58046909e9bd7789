#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/clip_commands.h"
#include "editor_ui/timeline/lanes.h"
#include "editor_ui/timeline/snapper.h"

#include <QCoreApplication>

namespace almanac::editor {

namespace {

class NewTrackLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(NewTrackLane)

public:
    explicit NewTrackLane(Sheet& sheet) : Lane(sheet, "new", 15, 24) {}

    void paintHeader(QPainter& painter) const override {
        drawFitted(painter, titleBox(), tr("New timeline"), faded(colors::dimText, 0.7));
    }

    void paint(QPainter& painter) const override {
        drawFitted(painter, area, tr("Double-click to place an override clip"),
                   faded(colors::dimText, 0.7), Qt::AlignHCenter);
    }

    std::optional<Gesture> press(const Pointer& /*pointer*/) const override { return std::nullopt; }

    bool doubleClick(const Pointer& pointer) const override {
        addClip(sheet(), spotAt(pointer.at), {});
        return true;
    }

    void fillMenu(QMenu& menu, QPointF at) const override {
        fillAddMenu(menu, sheet(), spotAt(at));
    }

private:
    ClipSpot spotAt(QPointF at) const {
        const WallClock clock = sheet().clock();
        return {.time = area.contains(at)
                            ? clock.rounded(sheet().timeAt(at.x()),
                                            Snapper::gridSeconds(sheet().scale(), clock))
                            : clock.rounded(sheet().now(), 1)};
    }
};

} // namespace

std::unique_ptr<Lane> makeNewTrackLane(Sheet& sheet) {
    return std::make_unique<NewTrackLane>(sheet);
}

} // namespace almanac::editor
