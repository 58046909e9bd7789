#include "editor_ui/widgets/banners.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace almanac::editor {

Banners::Banners(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void Banners::post(const QString& name, const QString& iconName, const QString& text,
                   const std::vector<Answer>& answers) {
    dismiss(name);
    auto* banner = new QFrame;
    banner->setObjectName(name);
    banner->setProperty("role", "banner");
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 3, 4, 3);
    auto* mark = new QLabel;
    mark->setPixmap(icon(iconName, iconName == u"warning" ? colors::warning : colors::accent)
                        .pixmap({16, 16}, devicePixelRatioF()));
    row->addWidget(mark);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    row->addWidget(label, 1);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        button->setFocusPolicy(Qt::TabFocus);
        // Queued, as an answer may open a dialog whose event loop would delete this button.
        connect(
            button, &QPushButton::clicked, this,
            [this, name, run = answer.run] {
                dismiss(name);
                run();
            },
            Qt::QueuedConnection);
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setToolTip(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, name] { dismiss(name); });
    row->addWidget(close);
    layout()->addWidget(banner);
}

void Banners::dismiss(const QString& name) {
    if (auto* banner = findChild<QFrame*>(name, Qt::FindDirectChildrenOnly)) {
        banner->setObjectName({});
        banner->hide();
        banner->deleteLater();
    }
}

} // namespace almanac::editor
