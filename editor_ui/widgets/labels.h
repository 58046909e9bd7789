#pragma once

#include <QLabel>

namespace almanac::editor {

/// Plain text, in one of the style sheet's roles: "title", "heading", "dim" or none.
inline QLabel* roleLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

/// The same, wrapped, and it can be copied.
inline QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = roleLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

} // namespace almanac::editor
