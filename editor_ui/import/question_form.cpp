#include "editor_ui/import/question_form.h"

#include "editor_ui/widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>

namespace almanac::editor {

QuestionForm::QuestionForm() : m_rows(new QFormLayout(this)) {
    // In Chinese the last field is a little taller than the layout reckons.
    m_rows->setContentsMargins(0, 0, 0, 3);
}

void QuestionForm::ask(const host::Imported& imported) {
    const std::vector<plugin::Question>& questions = imported.questions;
    std::erase_if(m_shown, [&](const Shown& shown) {
        const auto asked = std::ranges::find(questions, shown.key, &plugin::Question::key);
        if (m_answers.contains(shown.key) ||
            (asked != questions.end() && asked->cause == shown.cause)) {
            return false;
        }
        shown.field->disconnect(this);
        m_rows->removeRow(shown.field);
        if (shown.reason != nullptr) {
            m_rows->removeRow(shown.reason);
        }
        return true;
    });
    for (const plugin::Question& question : questions) {
        if (std::ranges::count(m_shown, question.key, &Shown::key) > 0) {
            continue;
        }
        Shown shown{question.key, question.cause, makeField(question, imported)};
        if (m_shown.empty() || m_shown.back().cause != question.cause) {
            shown.reason = paragraph(question.cause, "dim");
            m_rows->addRow(shown.reason);
        }
        shown.field->setObjectName(question.key);
        m_rows->addRow(roleLabel(question.label, ""), shown.field);
        m_shown.push_back(shown);
    }
    const auto open = std::ranges::find_if(questions, [this](const plugin::Question& question) {
        return question.needed && !m_answers.contains(question.key);
    });
    // It takes the keyboard from no field that is in use, here or among the columns.
    const QWidget* focus = window()->focusWidget();
    if (open != questions.end() && !isAncestorOf(focus) &&
        (focus == nullptr || !focus->property("column").isValid())) {
        findChild<QWidget*>(open->key)->setFocus();
    }
}

void QuestionForm::forget() {
    for (QWidget* field : findChildren<QWidget*>()) {
        field->disconnect(this);
    }
    while (m_rows->rowCount() > 0) {
        m_rows->removeRow(0);
    }
    m_shown.clear();
    m_answers.clear();
}

QWidget* QuestionForm::makeField(const plugin::Question& question, const host::Imported& imported) {
    const QString key = question.key;
    if (question.choices.empty()) {
        auto* field = new QLineEdit;
        connect(field, &QLineEdit::textEdited, this,
                [this, key](const QString& text) { answer(key, text.trimmed()); });
        return field;
    }
    constexpr int columnRole = Qt::UserRole + 1;
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->addItem(question.needed ? tr("Choose…") : tr("As it says above"));
    for (const plugin::records::ColumnReading& column : imported.columns) {
        if (column.wanted &&
            std::ranges::count(imported.meanings, key, &plugin::records::Meaning::field) > 0 &&
            question.choices.back().value == u"none") {
            const QString number = '#' + QString::number(column.number);
            list->addItem(column.heading.isEmpty() ? number : column.heading.simplified());
            list->setItemData(list->count() - 1, number, columnRole);
        }
    }
    for (const auto& [value, label] : question.choices) {
        list->addItem(label, value);
    }
    connect(list, &QComboBox::currentIndexChanged, this, [this, key, list] {
        if (const QVariant column = list->currentData(columnRole); column.isValid()) {
            m_answers.erase(key);
            emit columnNamed({key, column.toString()});
        } else {
            answer(key, list->currentData().toString());
        }
    });
    return list;
}

void QuestionForm::answer(const QString& key, const QString& value) {
    m_answers[key] = value;
    // A sign alone is a number that is still being typed.
    if (value.isEmpty() || value == u"-") {
        m_answers.erase(key);
    }
    emit answered();
}

} // namespace almanac::editor
