#include "editor_ui/form/form_row.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/texts.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QTimer>
#include <QToolTip>

namespace almanac::editor {

namespace {

constexpr int rowIndent = 20;
constexpr int smallButton = 20;

template <class T> auto editWith(Workspace& workspace, const QString& label, Setter<T> set) {
    return [&workspace, label, set = std::move(set)](const T& value) {
        workspace.edit(label, [&](doc::Document& document) { set(document, value); });
    };
}

/// The viewport follows the dialog, and the whole choice is one undo step.
void pickColor(Workspace& workspace, QWidget* parent, const QString& label, const QColor& start,
               const Setter<doc::Color>& set) {
    QColorDialog dialog(start, parent->window());
    QObject::connect(&dialog, &QColorDialog::currentColorChanged, [&](const QColor& color) {
        workspace.updateDrag([&](doc::Document& document) {
            set(document,
                {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
                 static_cast<std::uint8_t>(color.blue())});
        });
    });
    QObject::connect(&workspace, &Workspace::dragCancelled, &dialog, &QDialog::reject);
    workspace.beginDrag(label);
    if (dialog.exec() == QDialog::Accepted) {
        workspace.endDrag();
    } else {
        workspace.cancelDrag();
    }
}

} // namespace

FormRow::FormRow(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_layout(new QHBoxLayout(this)) {
    m_layout->setSpacing(2);
    m_layout->addStretch(0);
}

template <class Cell> Cell& FormRow::next(int stretch) {
    if (m_used == m_cells.size() || !dynamic_cast<Cell*>(m_cells[m_used])) {
        dropCellsFrom(m_used);
        if constexpr (std::is_same_v<Cell, NumberCell>) {
            m_cells.push_back(new Cell(m_workspace, this));
        } else {
            m_cells.push_back(new Cell(this));
        }
        // The layout's own stretch follows the first cell, which keeps a checkbox on the left.
        const bool leads = m_used == 0 && (!std::is_same_v<Cell, ButtonCell> || stretch >= 0);
        m_layout->insertWidget(leads ? 0 : -1, m_cells.back(), std::max(stretch, 0));
        m_cells.back()->show();
    }
    auto* cell = static_cast<Cell*>(m_cells[m_used++]);
    if (cell->accessibleName() != m_next.label) {
        cell->setAccessibleName(m_next.label);
    }
    m_marginUsed = false;
    return *cell;
}

void FormRow::dropCellsFrom(std::size_t first) {
    while (m_cells.size() > first) {
        m_layout->removeWidget(m_cells.back());
        m_cells.back()->hide();
        m_cells.back()->deleteLater();
        m_cells.pop_back();
    }
}

void FormRow::begin(Style style, const QString& label, const QString& help) {
    m_next = {style, label, help};
    m_used = 0;
    m_marginUsed = false;
}

void FormRow::end() {
    dropCellsFrom(m_used);
    setMinimumHeight(m_next.style == Style::Section ? 30 : 24);
    setFocusPolicy(m_next.style == Style::Section ? Qt::TabFocus : Qt::NoFocus);
    placeCells();
    if (std::exchange(m_shown, m_next) != m_next) {
        update();
    }
}

QString FormRow::undoLabel() const { return tr("Change %1").arg(m_next.label); }

FormRow& FormRow::number(const NumberSpec& spec, double value, Setter<double> set) {
    auto& cell = next<NumberCell>(1);
    cell.setUnit(spec.unit);
    cell.setRange(spec.range.low, spec.range.high);
    cell.setWhole(spec.whole);
    cell.setStep(spec.step);
    cell.setInherited(spec.inherited);
    cell.setValue(value);
    cell.undoLabel = undoLabel();
    cell.set = std::move(set);
    return *this;
}

FormRow& FormRow::check(bool value, Setter<bool> set) {
    auto& cell = next<CheckCell>(0);
    cell.setChecked(value);
    cell.switched = editWith(m_workspace, undoLabel(), std::move(set));
    return *this;
}

FormRow& FormRow::choice(const QStringList& choices, int current, Setter<int> set) {
    auto& cell = next<ChoiceCell>(1);
    cell.setChoices(choices, current);
    cell.chosen = editWith(m_workspace, undoLabel(), std::move(set));
    return *this;
}

FormRow& FormRow::color(doc::Color value, bool inherited, Setter<doc::Color> set) {
    const QColor color(value.r, value.g, value.b);
    return swatch({{}, {color}, color.name(), inherited}, tr("Choose a colour"),
                  [this, color, set = std::move(set)] {
                      pickColor(m_workspace, this, undoLabel(), color, set);
                  });
}

TextCell& FormRow::text(const QString& value, std::function<void(const QString&)> entered) {
    auto& cell = next<TextCell>(1);
    cell.setStored(value);
    cell.entered = [this, &cell, entered = std::move(entered)](const QString& text) {
        const QObject listener;
        connect(&m_workspace, &Workspace::message, &listener,
                [&cell](const QString& reason) { showRefusal(cell, reason); });
        entered(text);
    };
    return cell;
}

FormRow& FormRow::swatch(Swatch swatch, const QString& tip, std::function<void()> action) {
    auto& cell = next<SwatchCell>(1);
    cell.setSwatch(std::move(swatch));
    cell.setToolTip(tip);
    cell.action = std::move(action);
    return *this;
}

FormRow& FormRow::note(const QString& text) {
    auto& cell = next<QLabel>(1);
    cell.setProperty("role", "dim");
    cell.setTextFormat(Qt::PlainText);
    cell.setWordWrap(true);
    cell.setText(text);
    return *this;
}

ButtonCell& FormRow::button(const QString& icon, const QString& tip, const QString& text) {
    auto& cell = next<ButtonCell>(text.isEmpty() ? -1 : 0);
    cell.setObjectName(icon);
    cell.setIconName(icon);
    cell.setToolTip(plainTip(tip));
    cell.setText(plainItem(text));
    cell.setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    cell.setMinimumWidth(smallButton);
    cell.setMaximumWidth(text.isEmpty() ? smallButton : QWIDGETSIZE_MAX);
    cell.action = {};
    cell.fill = {};
    m_marginUsed = text.isEmpty();
    return cell;
}

FormRow& FormRow::editButton(const QString& icon, const QString& tip, Workspace::Edit edit) {
    button(icon, tip).action = [this, tip, edit = std::move(edit)] { m_workspace.edit(tip, edit); };
    return *this;
}

void FormRow::markProblem(const QString& text, Severity severity) {
    m_next.problem = text;
    m_next.severity = severity;
}

void FormRow::flash() {
    const auto setFlashing = [this](bool flashing) {
        m_flashing = flashing;
        update();
    };
    setFlashing(true);
    QTimer::singleShot(1500, this, [setFlashing] { setFlashing(false); });
}

int FormRow::labelWidth() const {
    if (m_next.style == Style::Wide) {
        return rowIndent;
    }
    const bool heading = m_next.style == Style::Section || m_next.style == Style::Group;
    return heading ? width() - 4 * smallButton : std::clamp(width() * 41 / 100, 96, 190);
}

void FormRow::placeCells() {
    const bool heading = m_next.style == Style::Section || m_next.style == Style::Group;
    const QMargins margins(heading ? rowIndent : labelWidth(),
                           m_next.style == Style::Section ? 5 : 1,
                           m_marginUsed ? 2 : smallButton + 4, 1);
    if (margins != m_layout->contentsMargins()) {
        m_layout->setContentsMargins(margins);
    }
}

bool FormRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        placeCells();
    } else if (event->type() == QEvent::ToolTip) {
        const QStringList lines{m_shown.label, m_shown.help, m_shown.problem};
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           plainTip(lines.join('\n').trimmed()), this);
        return true;
    }
    const bool pressed = event->type() == QEvent::MouseButtonPress ||
                         (event->type() == QEvent::KeyPress &&
                          static_cast<QKeyEvent*>(event)->key() == Qt::Key_Return);
    if (pressed && m_shown.style == Style::Section) {
        emit toggled();
        return true;
    }
    return QWidget::event(event);
}

void FormRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect area = rect();
    if (m_shown.style == Style::Section) {
        area.setTop(4);
        painter.fillRect(area.adjusted(0, 0, 0, -2), hasFocus() ? colors::border : colors::raised);
        area.setBottom(area.bottom() - 2);
        icon(m_shown.open ? "chevron-down" : "chevron-right")
            .paint(&painter, QRect(4, area.top(), 13, area.height()));
    }
    if (m_flashing) {
        painter.fillRect(area, palette().highlight());
    }
    if (m_shown.set) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors::accent);
        painter.drawEllipse(QPointF(11, area.center().y() + 1), 2.5, 2.5);
    }

    const bool heading = m_shown.style == Style::Section || m_shown.style == Style::Group;
    QFont font = this->font();
    font.setWeight(heading ? QFont::DemiBold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(heading || m_shown.set ? colors::text : colors::dimText.lighter(115));
    if (!m_shown.problem.isEmpty()) {
        painter.setPen(m_shown.severity == Severity::Error ? colors::error : colors::warning);
    }
    area.setLeft(rowIndent + (m_shown.style == Style::Nested ? 10 : 0));
    area.setRight(labelWidth() - 4);
    if (m_shown.style != Style::Wide) {
        painter.drawText(
            area, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(m_shown.label, Qt::ElideRight, area.width()));
    }
}

} // namespace almanac::editor
