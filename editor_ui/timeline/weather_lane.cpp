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

/// Spells too narrow to draw, as the share of each column of pixels that they cover.
class SpellColumns {
public:
    explicit SpellColumns(const QRectF& area) : m_area(area), m_sums(qCeil(area.width())) {}

    void add(const QRectF& box, const QColor& color) {
        const double from = std::max(box.left() - m_area.left(), 0.0);
        const double to = std::min<double>(box.right() - m_area.left(), std::ssize(m_sums));
        for (int column = qFloor(from); column < to; ++column) {
            const double share = std::min<double>(to, column + 1) - std::max<double>(from, column);
            Sum& sum = m_sums[column];
            sum = {sum.red + share * color.red(), sum.green + share * color.green(),
                   sum.blue + share * color.blue(), sum.share + share};
        }
    }

    void paint(QPainter& painter) const {
        QImage image(static_cast<int>(m_sums.size()), 1, QImage::Format_ARGB32);
        for (int column = 0; const Sum& sum : m_sums) {
            const double share = std::max(sum.share, 1e-9);
            // The root keeps a short spell in sight.
            image.setPixel(column++, 0,
                           qRgba(qRound(sum.red / share), qRound(sum.green / share),
                                 qRound(sum.blue / share),
                                 qRound(220 * std::sqrt(std::min(sum.share, 1.0)))));
        }
        painter.drawImage(QRectF(m_area.topLeft(), QSizeF(image.width(), m_area.height())), image);
    }

private:
    struct Sum {
        double red = 0;
        double green = 0;
        double blue = 0;
        double share = 0;
    };

    QRectF m_area;
    std::vector<Sum> m_sums;
};

class WeatherLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(WeatherLane)

public:
    WeatherLane(Sheet& sheet, std::string layer)
        : Lane(sheet, "weather." + QString::fromStdString(layer), 14, 19),
          m_layer(std::move(layer)) {}

    void paintHeader(QPainter& painter) const override {
        QRectF room = titleBox();
        const Spell* spell = spellAt(survey().played, sheet().now(), 0);
        if (const auto shown = lockedHere() ? lockedHere()
                               : spell      ? std::optional(spell->weather)
                                            : std::nullopt) {
            const QString id = idOf(*shown);
            const double width = std::min<double>(labelWidth(painter.font(), id) + 2, 76);
            drawFitted(painter, room.adjusted(room.width() - width, 0, 0, 0), id,
                       colors::ofItem(*shown), Qt::AlignRight);
            room.setRight(room.right() - width - 2);
        }
        drawFitted(painter, room, QString::fromStdString(m_layer), colors::dimText);
    }

    void paint(QPainter& painter) const override {
        if (survey().tooManySpells) {
            drawFitted(painter, area, tr("Zoom in to see the spells"), colors::dimText,
                       Qt::AlignHCenter);
            return;
        }
        const WeatherSet members = weathers();
        paintOverruled(painter, members);
        SpellColumns columns(area.adjusted(0, 1, 0, -1));
        for (const Spell& spell : survey().played) {
            if ((members & weatherBit(spell.weather)) == 0) {
                continue;
            }
            if (const QRectF box = barOf(spell); box.width() < 5) {
                columns.add(box, colors::ofItem(spell.weather));
            } else {
                paintSpell(painter, box, spell.weather);
            }
        }
        columns.paint(painter);
        if (const auto& picked = sheet().spell();
            picked && (members & weatherBit(picked->weather)) != 0) {
            outline(painter, *picked, Qt::white);
        }
        if (const auto locked = lockedHere()) {
            painter.fillRect(area,
                             faded(mixed(colors::canvas, colors::ofItem(*locked), 0.3), 0.85));
            drawFitted(painter, area, tr("%1 is locked in the preview").arg(idOf(*locked)),
                       colors::text, Qt::AlignHCenter);
        }
    }

    void paintHover(QPainter& painter, QPointF at) const override {
        if (const Spell* spell = spellUnder(survey().natural, at)) {
            painter.setClipRect(area);
            outline(painter, *spell, faded(Qt::white, 0.6));
        }
    }

    std::optional<Gesture> press(const Pointer& pointer) const override {
        const Spell* spell = spellUnder(survey().natural, pointer.at);
        sheet().selectSpell(spell ? std::optional(*spell) : std::nullopt);
        return Lane::press(pointer);
    }

    bool doubleClick(const Pointer& pointer) const override {
        const Spell* spell = spellUnder(survey().natural, pointer.at);
        if (spell != nullptr) {
            const GameTime length = spell->end - spell->start;
            sheet().frame({spell->start - length, spell->end + length});
        }
        return spell != nullptr;
    }

    Hint hint(QPointF at) const override {
        const Spell* natural = spellUnder(survey().natural, at);
        const Spell* spell = natural ? natural : spellUnder(survey().played, at);
        if (spell == nullptr) {
            return {Qt::ArrowCursor, tr("The spells of this layer at the probe.")};
        }
        const QString advice = natural == nullptr    ? tr("A clip forces it.")
                               : overruled(*natural) ? tr("A clip overrules it.")
                                                     : tr("Right-click to pin or forbid it.");
        return {Qt::ArrowCursor,
                QStringList{idOf(spell->weather),
                            spanLabel(sheet().clock(), {spell->start, spell->end}), advice}
                    .join('\n')};
    }

    void fillMenu(QMenu& menu, QPointF at) const override {
        const Spell* spell = spellUnder(survey().natural, at);
        if (spell == nullptr) {
            return;
        }
        Workspace& workspace = this->workspace();
        const std::string id = idOf(spell->weather).toStdString();
        const QString title = plainItem(idOf(spell->weather));
        sheet().selectSpell(*spell);
        menu.addAction(sheet().command("pinSpell"));
        menu.addAction(sheet().command("forbidSpell"));
        menu.addSeparator();
        menu.addAction(icon("transport-loop"), tr("Loop this spell"), [&workspace, spell = *spell] {
            workspace.playhead().setLoop(TimeSpan{spell.start, spell.end});
        });
        menu.addAction(icon("weather-lock"), tr("Lock %1 in the preview").arg(title),
                       [&workspace, id] { workspace.lockWeather(id); });
        menu.addAction(icon("weather"), tr("Edit %1").arg(title),
                       [&workspace, id] { workspace.select({Selection::Kind::Weather, id}); });
    }

private:
    const Survey& survey() const { return sheet().survey(); }

    QString idOf(std::size_t weather) const {
        return QString::fromStdString(survey().pack->model().weathers[weather].id);
    }

    /// By the survey's pack, which may lag behind the project.
    WeatherSet weathers() const {
        WeatherSet members = 0;
        for (std::size_t index = 0; survey().pack && index < survey().pack->model().weathers.size();
             ++index) {
            const Model& model = survey().pack->model();
            members |=
                model.layers[model.weathers[index].layer].id == m_layer ? weatherBit(index) : 0;
        }
        return members;
    }

    std::optional<std::size_t> lockedHere() const {
        const auto locked =
            survey().pack ? survey().pack->findWeather(workspace().lockedWeather()) : std::nullopt;
        return locked && (weathers() & weatherBit(*locked)) != 0 ? locked : std::nullopt;
    }

    QRectF barOf(const Spell& spell) const {
        return boxOf({spell.start, spell.end}).adjusted(0, 1, 0, -1);
    }

    /// The nearest one that is within `slackMs`.
    const Spell* spellAt(const std::vector<Spell>& spells, GameTime time, GameTime slackMs) const {
        const WeatherSet members = weathers();
        const Spell* nearest = nullptr;
        for (const Spell& spell : spells) {
            const GameTime gap = std::max(spell.start - time, time + 1 - spell.end);
            if (gap <= slackMs && (members & weatherBit(spell.weather)) != 0) {
                nearest = &spell;
                slackMs = gap;
            }
        }
        return nearest;
    }

    const Spell* spellUnder(const std::vector<Spell>& spells, QPointF at) const {
        return area.contains(at) ? spellAt(spells, sheet().timeAt(at.x()),
                                           std::llround(sheet().scale().amount(3)))
                                 : nullptr;
    }

    bool overruled(const Spell& natural) const {
        return std::ranges::none_of(survey().played, [&](const Spell& played) {
            return played.weather == natural.weather && played.start <= natural.start &&
                   played.end >= natural.end;
        });
    }

    /// What nature would have had shows through as an outline.
    void paintOverruled(QPainter& painter, WeatherSet members) const {
        painter.setBrush(Qt::NoBrush);
        const GameTime shortest = std::llround(sheet().scale().amount(5));
        for (const Spell& spell : survey().natural) {
            if ((members & weatherBit(spell.weather)) != 0 && spell.end - spell.start >= shortest &&
                overruled(spell)) {
                painter.setPen(QPen(faded(colors::ofItem(spell.weather), 0.7), 1, Qt::DotLine));
                painter.drawRoundedRect(barOf(spell).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
            }
        }
    }

    void paintSpell(QPainter& painter, const QRectF& box, std::size_t weather) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(colors::canvas, colors::ofItem(weather), 0.86));
        painter.drawRoundedRect(box, 2.5, 2.5);
        const QRectF room = box.intersected(area).adjusted(4, -1, -2, 0);
        if (room.width() > 16 && room.width() >= labelWidth(painter.font(), idOf(weather))) {
            drawFitted(painter, room.adjusted(0, 0, 2, 0), idOf(weather), colors::canvas);
        }
    }

    void outline(QPainter& painter, const Spell& spell, const QColor& color) const {
        painter.setPen(QPen(color, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(barOf(spell).adjusted(-0.5, -0.4, 0.5, 0.4), 3, 3);
    }

    std::string m_layer;
};

} // namespace

std::unique_ptr<Lane> makeWeatherLane(Sheet& sheet, std::size_t layer) {
    return std::make_unique<WeatherLane>(sheet, sheet.workspace().pack()->model().layers[layer].id);
}

} // namespace almanac::editor
