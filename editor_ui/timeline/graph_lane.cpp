#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/lanes.h"
#include "editor_ui/widgets/texts.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainter>

namespace almanac::editor {

namespace {

class GraphLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(GraphLane)

public:
    GraphLane(Sheet& sheet, const QString& name, ShownValue value)
        : Lane(sheet, "graph." + name, value.isColor() ? 16 : 20, value.isColor() ? 20 : 110),
          m_name(name), m_value(std::move(value)) {
        const ValueInfo* info = workspace().pack()->values().find(name.toStdString());
        m_rooted = info != nullptr && (info->group == "Falling" || info->channel == channel::Fog);
    }

    void paintHeader(QPainter& painter) const override {
        const double reading =
            m_value.read(workspace().coordinator()->sampler(), sheet().now(), workspace().probe());
        QRectF line = titleBox();
        if (m_value.isColor()) {
            drawFitted(painter, line, m_value.title(), colors::dimText);
            return;
        }
        if (header.height() < 28) {
            const QString text = readingText(reading, m_value.unit());
            drawFitted(painter, line, text, m_value.tint(), Qt::AlignRight);
            line.setRight(line.right() - labelWidth(painter.font(), text) - 4);
            drawFitted(painter, line, m_value.title(), colors::dimText);
            return;
        }
        line.setHeight(14);
        line.moveBottom(std::min(header.center().y(), header.top() + 19));
        drawFitted(painter, line, m_value.title(), colors::dimText);
        drawFitted(painter, line.translated(0, 13), readingText(reading, m_value.unit()),
                   m_value.tint());
        if (const SurveyGraph* graph = surveyed()) {
            const Interval range = rangeOf(*graph);
            for (const auto& [end, top] : {std::pair(range.to, header.top() + 1),
                                           std::pair(range.from, header.bottom() - 15)}) {
                drawFitted(painter, QRectF(line.left(), top, line.width(), 14),
                           readingText(m_value.unit().show(end), {}), faded(colors::dimText, 0.7),
                           Qt::AlignRight);
            }
        }
    }

    void paint(QPainter& painter) const override {
        const SurveyGraph* graph = surveyed();
        if (graph == nullptr) {
            return;
        }
        if (m_value.isColor()) {
            paintColors(painter, *graph);
            return;
        }
        const Plot plot = plotOf(*graph);
        if (plot.y.values.from < 0 && plot.y.values.to > 0) {
            drawLevel(painter, plot.y.toPixel(0), area, colors::border);
        }
        const QPolygonF mean = lineOf(plot, graph->mean);
        const QColor tint = m_value.tint();
        if (m_value.isAngle()) {
            painter.setPen(QPen(tint, 1.6));
            painter.drawPoints(mean);
            return;
        }
        if (showsSpread()) {
            paintSpread(painter, lineOf(plot, graph->low), lineOf(plot, graph->high));
        } else {
            drawBand(painter, lineOf(plot, std::vector(graph->mean.size(), rangeOf(*graph).from)),
                     mean, faded(tint, 0.14));
        }
        drawGraphLine(painter, mean, tint, 1);
    }

    void paintHover(QPainter& painter, QPointF at) const override {
        const SurveyGraph* graph = surveyed();
        const SurveyCells& cells = sheet().survey().cells;
        const GameTime time = sheet().timeAt(at.x());
        if (graph == nullptr || !area.contains(at) || time < cells.from || time >= cells.to()) {
            return;
        }
        const auto cell = static_cast<std::size_t>((time - cells.from) / cells.cellMs);
        const auto text = [this](double reading) {
            return m_value.isColor() ? m_value.label(reading)
                                     : readingText(reading, m_value.unit());
        };
        const QString low = text(graph->low[cell]);
        const QString high = text(graph->high[cell]);
        drawUpright(painter, at.x(), area, faded(colors::text, 0.3));
        drawReadout(painter, at,
                    showsSpread() && low != high ? tr("%1 to %2").arg(low, high)
                                                 : text(graph->mean[cell]),
                    area);
    }

    void fillMenu(QMenu& menu, QPointF /*at*/) const override {
        menu.addAction(icon("close"), tr("Hide this graph"),
                       [&sheet = sheet(), name = m_name] { sheet.showGraph(name, false); });
        fillGraphMenu(*menu.addMenu(icon("curve"), tr("Graphs")), sheet());
    }

private:
    const SurveyGraph* surveyed() const {
        const auto found = sheet().survey().graphs.find(m_name);
        const bool alike = found != sheet().survey().graphs.end() &&
                           found->second.value.isColor() == m_value.isColor();
        return alike ? &found->second : nullptr;
    }

    bool showsSpread() const {
        return sheet().survey().cells.wholeDays(sheet().survey().pack->calendar());
    }

    /// Rain and fog go by their root, or one cloudburst would flatten every shower.
    double heightOf(double reading) const {
        return m_rooted ? std::sqrt(std::max(reading, 0.0)) : reading;
    }

    Interval rangeOf(const SurveyGraph& graph) const {
        return m_value.rangeOf({std::ranges::min(graph.low), std::ranges::max(graph.high)});
    }

    Plot plotOf(const SurveyGraph& graph) const {
        const Interval range = rangeOf(graph);
        return {area.adjusted(0, 3, 0, -2),
                sheet().scale().values,
                {heightOf(range.from), heightOf(range.to)}};
    }

    QPolygonF lineOf(const Plot& plot, const std::vector<double>& readings) const {
        const SurveyCells& cells = sheet().survey().cells;
        const Interval near = plot.x.pixels.widened(0.5);
        QPolygonF line;
        line.reserve(cells.count);
        for (int cell = 0; cell < cells.count; ++cell) {
            if (const double x = sheet().xOf(cells.at(cell + 0.5)); near.contains(x)) {
                line << QPointF(x, plot.y.toPixel(heightOf(readings[cell])));
            }
        }
        return line;
    }

    /// As opaque columns, which fill many times faster than a ragged outline.
    void paintSpread(QPainter& painter, const QPolygonF& low, const QPolygonF& high) const {
        const QColor color = mixed(colors::canvas, m_value.tint(), 0.36);
        const double half = low.size() > 1 ? (low[1].x() - low[0].x()) / 2 : 0;
        for (qsizetype cell = 0; cell < low.size(); ++cell) {
            const QPoint top = (high[cell] - QPointF(half, 0)).toPoint();
            const QPoint bottom = (low[cell] + QPointF(half, 0)).toPoint();
            painter.fillRect(top.x(), top.y(), bottom.x() - top.x(), bottom.y() - top.y(), color);
        }
    }

    void paintColors(QPainter& painter, const SurveyGraph& graph) const {
        const SurveyCells& cells = sheet().survey().cells;
        for (int cell = 0; cell < cells.count; ++cell) {
            painter.fillRect(
                boxOf({cells.at(cell), cells.at(cell + 1)}).adjusted(0, 2, 0, -2).toAlignedRect(),
                QColor(static_cast<QRgb>(graph.mean[cell])));
        }
    }

    QString m_name;
    ShownValue m_value;
    bool m_rooted = false;
};

} // namespace

std::unique_ptr<Lane> makeGraphLane(Sheet& sheet, const QString& name) {
    auto value = ShownValue::find(sheet.workspace(), name);
    return value ? std::make_unique<GraphLane>(sheet, name, std::move(*value)) : nullptr;
}

void fillGraphMenu(QMenu& menu, Sheet& sheet) {
    const PackPtr pack = sheet.workspace().pack();
    std::map<QString, QMenu*> groups;
    for (const Choice& choice : ShownValue::choices(*pack)) {
        if (choice.text.isEmpty()) {
            continue;
        }
        const ValueInfo* value = pack->values().find(choice.id.toStdString());
        const QString group = value ? modelText(value->group) : GraphLane::tr("Weathers");
        QMenu*& list = groups[group];
        list = list ? list : menu.addMenu(plainItem(group));
        QAction* action =
            list->addAction(plainItem(choice.text),
                            [&sheet, name = choice.id](bool on) { sheet.showGraph(name, on); });
        action->setCheckable(true);
        action->setChecked(sheet.graphs().contains(choice.id));
    }
}

} // namespace almanac::editor
