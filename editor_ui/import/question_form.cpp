#include "editor_ui/import/question_form.h"

#include "editor_ui/widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>

namespace almanac::editor {

QuestionForm::QuestionForm() : m_rows(new QFormLayout(this)) { m_rows->setContentsMargins({}); }

void QuestionForm::ask(const std::vector<host::Question>& questions) {
    for (const host::Question& question : questions) {
        if (std::ranges::count(m_shown, question.key, &host::Question::key) > 0) {
            continue;
        }
        if (m_shown.empty() || m_shown.back().cause != question.cause) {
            m_rows->addRow(paragraph(question.cause, "dim"));
        }
        QWidget* field = makeField(question);
        field->setObjectName(question.key);
        m_rows->addRow(roleLabel(question.label, ""), field);
        m_shown.push_back(question);
    }
    const auto open = std::ranges::find_if(questions, [this](const host::Question& question) {
        return question.needed && !m_answers.contains(question.key);
    });
    if (open != questions.end() && !isAncestorOf(window()->focusWidget())) {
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

QWidget* QuestionForm::makeField(const host::Question& question) {
    const QString key = question.key;
    if (question.choices.empty()) {
        auto* field = new QLineEdit;
        connect(field, &QLineEdit::textEdited, this,
                [this, key](const QString& text) { answer(key, text.trimmed()); });
        return field;
    }
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->addItem(question.needed ? tr("Choose…") : tr("As it says above"));
    for (const auto& [value, label] : question.choices) {
        list->addItem(label, value);
    }
    connect(list, &QComboBox::currentIndexChanged, this,
            [this, key, list] { answer(key, list->currentData().toString()); });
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
