#include "editor_ui/widgets/number_field.h"

#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/texts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyle>
#include <QTimer>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

double powerOfTenBelow(double number) { return std::pow(10, std::floor(std::log10(number))); }

/// Drops the binary noise that arithmetic leaves, which would otherwise be saved in the project.
double withoutNoise(double number) { return QString::number(number, 'g', 12).toDouble(); }

/// readAmount() takes "1,500" for unclear and "1.500" for one and a half. Where the comma is the
/// decimal sign, it is the other way round.
QString withDecimalPoint(QString text) {
    if (QLocale().decimalPoint() == u",") {
        for (QChar& letter : text) {
            letter = letter == ',' ? '.' : letter == '.' ? ',' : letter;
        }
    }
    return text;
}

} // namespace

QString mixedText() { return NumberField::tr("Mixed"); }

void showRefusal(QWidget& field, const QString& reason) {
    // The focus is about to move, which would close it.
    QTimer::singleShot(0, &field, [&field, reason] {
        if (field.isVisible()) {
            QToolTip::showText(field.mapToGlobal(QPoint(0, field.height() / 3)), plainTip(reason));
        }
    });
}

NumberField::NumberField(QWidget* parent) : QLineEdit(parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    showValue();
    connect(this, &NumberField::refused, this,
            [this](const QString& reason) { showRefusal(*this, reason); });
}

void NumberField::setValue(double value) {
    if (value != m_value) {
        m_value = value;
        showValue();
    }
}

void NumberField::setRange(double min, double max) {
    m_min = min;
    m_max = std::max(min, max);
}

void NumberField::setUnit(const ShownUnit& unit, bool bare) {
    const bool changed = m_unit != unit || m_bare != bare;
    m_unit = unit;
    m_bare = bare;
    if (changed && !isModified()) {
        showValue();
    }
}

void NumberField::setMixed(bool mixed, bool movable) {
    m_movable = movable;
    if (std::exchange(m_mixed, mixed) != mixed) {
        setPlaceholderText(mixed ? mixedText() : QString());
        showValue();
    }
}

void NumberField::setWhole(bool whole) { m_whole = whole; }

void NumberField::setInherited(bool inherited) {
    if (property("inherited").toBool() != inherited) {
        setProperty("inherited", inherited);
        style()->unpolish(this);
        style()->polish(this);
        update();
    }
}

void NumberField::abandonDrag() {
    if (m_drag && m_drag->started) {
        m_drag.reset();
    }
}

QSize NumberField::sizeHint() const { return {76, QLineEdit::sizeHint().height()}; }

QSize NumberField::minimumSizeHint() const { return {36, sizeHint().height()}; }

double NumberField::shownStep() const {
    if (m_step > 0) {
        return m_step * m_unit.factor;
    }
    if (m_whole) {
        return 1;
    }
    const double span = (m_max - m_min) * m_unit.factor;
    const double size = std::max(std::abs(m_unit.show(m_value)), 10.0);
    return powerOfTenBelow(std::max(std::min(span, size), 1e-6) / 100);
}

double NumberField::bounded(double shown) const {
    return std::clamp(withoutNoise(m_unit.store(m_whole ? std::round(shown) : shown)), m_min,
                      m_max);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    m_drag = Drag{event->globalPosition().x(), m_unit.show(m_value), shownStep()};
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        if (hasFocus()) {
            QLineEdit::mouseMoveEvent(event);
        }
        return;
    }
    const double pixels = event->globalPosition().x() - m_drag->lastX;
    if (!m_drag->started) {
        if (std::abs(pixels) < 3 || !m_movable) {
            return;
        }
        m_drag->started = true;
        emit dragStarted();
    }
    const double step = m_drag->step * (event->modifiers() & Qt::ShiftModifier     ? 0.1
                                        : event->modifiers() & Qt::ControlModifier ? 10
                                                                                   : 1);
    m_drag->lastX += pixels;
    m_drag->shown = std::clamp(m_drag->shown + pixels * step * (m_whole ? 0.2 : 1),
                               m_unit.show(m_min), m_unit.show(m_max));
    emit dragged(bounded(std::round(m_drag->shown / step) * step));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (drag->started) {
        emit dragFinished();
    } else {
        setFocus(Qt::MouseFocusReason);
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Escape:
        showValue();
        [[fallthrough]];
    case Qt::Key_Return:
    case Qt::Key_Enter:
        commitText();
        clearFocus();
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        commitText();
        if (m_movable) {
            const double step = event->key() == Qt::Key_Up ? shownStep() : -shownStep();
            const double value = bounded(m_unit.show(m_value) + step);
            m_mixed ? emit steppedWhileMixed(value) : emit committed(value);
        }
        selectAll();
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    setCursor(Qt::IBeamCursor);
    if (!isModified()) {
        showValue();
        selectAll();
    }
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        setCursor(Qt::SizeHorCursor);
        commitText();
    }
}

void NumberField::commitText() {
    const bool typed = isModified();
    const QString number = text().trimmed();
    showValue();
    if (!typed || (m_mixed && number.isEmpty())) {
        return;
    }
    const ShownUnit unit = m_whole ? m_unit : orShare(m_unit, m_min, m_max);
    const Measures sizes = measures ? measures() : Measures();
    const std::optional<double> read = readAmount(withDecimalPoint(number), unit, sizes);
    const double stored = withoutNoise(read.value_or(0));
    if (!read) {
        const QString reason = unitRefusal(withDecimalPoint(number), unit, sizes);
        emit refused(!reason.isEmpty()
                         ? reason
                         : tr("“%1” is not a number such as %2.")
                               .arg(number, withUnit(numberText(12.5), m_unit.symbol)));
    } else if (stored < m_min || stored > m_max) {
        emit refused(tr("%1 is out of range: type a number from %2 to %3.")
                         .arg(number, numberText(m_unit.show(m_min)),
                              withUnit(numberText(m_unit.show(m_max)), m_unit.symbol)));
    } else {
        emit committed(m_whole ? bounded(m_unit.show(stored)) : stored);
    }
}

void NumberField::showValue() {
    const double shown = m_unit.show(m_value);
    const QString resting = withUnit(numberText(shown), m_bare ? QString() : m_unit.symbol);
    setText(m_mixed ? QString() : hasFocus() ? numberText(shown, 10) : resting);
    setCursorPosition(0);
}

} // namespace almanac::editor
