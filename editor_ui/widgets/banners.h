#pragma once

#include <QWidget>

#include <functional>

namespace almanac::editor {

/// Notices that wait for an answer without stopping the work. Takes no room while there are none.
class Banners : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> run;
    };

    explicit Banners(QWidget* parent = nullptr);

    /// Replaces the banner of that name. An answer or the close button takes it away.
    void post(const QString& name, const QString& iconName, const QString& text,
              const std::vector<Answer>& answers = {});
    void dismiss(const QString& name);
};

} // namespace almanac::editor
