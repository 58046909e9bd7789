#include "editor_ui/form/cells.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/texts.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStringListModel>
#include <QStyle>

#include <algorithm>

namespace almanac::editor {

namespace {

/// Through a copy, as a callback may lead to a refresh that replaces it.
template <class Callback, class... Arguments>
void callCopy(const Callback& callback, const Arguments&... arguments) {
    if (callback) {
        Callback{callback}(arguments...);
    }
}

QPolygonF sparkline(const std::vector<double>& heights, const QRectF& area) {
    const double low = std::ranges::min(heights);
    const double high = std::ranges::max(heights);
    QPolygonF line;
    for (std::size_t index = 0; index < heights.size(); ++index) {
        const double share = high > low ? (heights[index] - low) / (high - low) : 0.5;
        line << QPointF(area.left() + area.width() * index / (heights.size() - 1),
                        area.bottom() - area.height() * share);
    }
    return line;
}

} // namespace

NumberCell::NumberCell(Workspace& workspace, QWidget* parent)
    : NumberField(parent), m_workspace(&workspace) {
    connect(this, &NumberField::committed, this, [this](double value) {
        m_workspace->edit(undoLabel, [&](doc::Document& document) { set(document, value); });
    });
    measures = [this] { return measuresOf(m_workspace->document()); };
    connect(this, &NumberField::steppedWhileMixed, this, [this](double to) {
        m_workspace->edit(undoLabel,
                          [&](doc::Document& document) { shift(document, to - value()); });
    });
    connect(this, &NumberField::dragStarted, this, [this] {
        m_drag = nullptr;
        if (shift) {
            m_drag = [shift = shift, from = value()](doc::Document& document, double to) {
                shift(document, to - from);
            };
        }
        m_workspace->beginDrag(undoLabel);
        m_dragging = true;
    });
    connect(this, &NumberField::dragged, this, [this](double value) {
        m_workspace->updateDrag(
            [&](doc::Document& document) { (m_drag ? m_drag : set)(document, value); });
    });
    connect(this, &NumberField::dragFinished, this, [this] {
        m_dragging = false;
        m_workspace->endDrag();
    });
    connect(&workspace, &Workspace::dragCancelled, this, [this] {
        m_dragging = false;
        abandonDrag();
    });
    connect(this, &NumberField::refused, &workspace, &Workspace::message);
}

NumberCell::~NumberCell() {
    if (m_dragging && m_workspace) {
        m_workspace->endDrag();
    }
}

TextCell::TextCell(QWidget* parent) : QLineEdit(parent) {
    connect(this, &QLineEdit::editingFinished, this, &TextCell::commit);
}

void TextCell::setStored(const QString& stored, bool mixed) {
    m_mixed = mixed;
    if (std::exchange(m_stored, stored) != stored) {
        setText(stored);
        setCursorPosition(0);
    }
}

void TextCell::setSuggestions(const QStringList& suggestions) {
    if (std::exchange(m_suggestions, suggestions) == suggestions) {
        return;
    }
    if (!completer()) {
        auto* offer = new QCompleter(new QStringListModel(this), this);
        offer->setCaseSensitivity(Qt::CaseInsensitive);
        offer->setFilterMode(Qt::MatchContains);
        setCompleter(offer);
        connect(offer, qOverload<const QString&>(&QCompleter::activated), this, &TextCell::commit,
                Qt::QueuedConnection);
        connect(addAction(icon("chevron-down"), TrailingPosition), &QAction::triggered, this,
                [this, offer] {
                    setFocus();
                    offer->setCompletionPrefix({});
                    offer->complete();
                });
    }
    static_cast<QStringListModel*>(completer()->model())->setStringList(suggestions);
    actions().front()->setVisible(!suggestions.isEmpty());
}

void TextCell::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setText(m_stored);
    } else {
        QLineEdit::keyPressEvent(event);
    }
    // With the focus gone, Undo and Space reach the project and the transport again.
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return ||
        event->key() == Qt::Key_Enter) {
        clearFocus();
    }
}

void TextCell::commit() {
    const QString typed = text().trimmed();
    const bool changed = text() != m_stored || (m_mixed && isModified());
    setText(m_stored);
    setCursorPosition(0);
    if (changed) {
        callCopy(entered, typed);
    }
}

CheckCell::CheckCell(QWidget* parent) : QCheckBox(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QCheckBox::clicked, this, [this](bool on) { callCopy(switched, on); });
}

void CheckCell::nextCheckState() {
    setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
}

ChoiceCell::ChoiceCell(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, [this](int index) { callCopy(chosen, index); });
}

void ChoiceCell::setChoices(const QStringList& choices, int current) {
    if (std::exchange(m_choices, choices) != choices) {
        clear();
        addItems(choices);
    }
    setCurrentIndex(current);
    if (property("unset").toBool() != (current < 0)) {
        setProperty("unset", current < 0);
        style()->unpolish(this);
        style()->polish(this);
    }
}

ButtonCell::ButtonCell(QWidget* parent) : QToolButton(parent) {
    setProperty("role", "cell");
    setIconSize({14, 14});
    connect(this, &QToolButton::clicked, this, [this] {
        if (!fill) {
            callCopy(action);
            return;
        }
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        fill(*menu);
        menu->popup(mapToGlobal(rect().bottomLeft()));
    });
}

void ButtonCell::setIconName(const QString& name) {
    if (std::exchange(m_iconName, name) != name) {
        setIcon(name.isEmpty() ? QIcon() : editor::icon(name, colors::dimText));
    }
}

SwatchCell::SwatchCell(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, [this] { callCopy(action); });
}

void SwatchCell::setSwatch(Swatch swatch) {
    if (swatch != m_swatch) {
        m_swatch = std::move(swatch);
        setText(m_swatch.caption);
        update();
    }
}

void SwatchCell::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colors::accent : underMouse() ? colors::border : colors::raised);
    painter.setBrush(m_swatch.inherited ? colors::panel : colors::canvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRectF picture(6, 5, m_swatch.caption.isEmpty() ? width() - 12 : 30, height() - 10);
    if (!m_swatch.colors.empty()) {
        QLinearGradient gradient(picture.topLeft(), picture.topRight());
        const double last = std::max<double>(m_swatch.colors.size() - 1, 1);
        for (std::size_t index = 0; index < m_swatch.colors.size(); ++index) {
            gradient.setColorAt(index / last, m_swatch.colors[index]);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawRoundedRect(picture, 2, 2);
    } else if (m_swatch.heights.size() > 1) {
        painter.setPen(QPen(m_swatch.inherited ? colors::dimText : colors::accent, 1.3));
        painter.drawPolyline(sparkline(m_swatch.heights, picture));
    }
    const bool pictured = !m_swatch.colors.empty() || !m_swatch.heights.empty();
    const QRect caption = rect().adjusted(pictured ? 42 : 7, 0, -3, 0);
    painter.setPen(m_swatch.inherited || !pictured ? colors::dimText : colors::text);
    painter.drawText(caption, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_swatch.caption, Qt::ElideRight, caption.width()));
}

} // namespace almanac::editor
