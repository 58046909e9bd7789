#pragma once

#include "plugins/host/import_request.h"

#include <QWidget>

class QFormLayout;

namespace almanac::editor {

/// A field for each thing that a file leaves open, under the reason for asking.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    QuestionForm();

    /// Fields that are there already stay as they are, with the focus and what is being typed.
    /// One that is no longer asked goes, unless it was answered.
    /// One that asks for a column offers those that are wanted.
    void ask(const host::Imported& imported);
    void forget();
    const std::map<QString, QString>& answers() const { return m_answers; }

signals:
    void answered();
    void columnNamed(const almanac::plugin::records::ColumnChoice& choice);

private:
    struct Shown {
        QString key;
        QString cause;
        QWidget* field = nullptr;
        QWidget* reason = nullptr; ///< Null where it shares that of the one above.
    };

    QWidget* makeField(const plugin::Question& question, const host::Imported& imported);
    void answer(const QString& key, const QString& value);

    QFormLayout* m_rows;
    std::vector<Shown> m_shown;
    std::map<QString, QString> m_answers;
};

} // namespace almanac::editor
