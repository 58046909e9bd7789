#pragma once

#include "editor_ui/film/film_choices.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace almanac::editor {

class NumberField;

/// The fields of the film dialog. It shows those that the chosen kind has.
class FilmForm : public QWidget {
    Q_OBJECT

public:
    /// It changes the choices in place. Both must outlive it.
    FilmForm(FilmChoices& choices, const ShownView& view);

    /// Call when the choices have been changed elsewhere.
    void showChoices();

signals:
    void changed();

private:
    void addSpanRows();
    void addSizeRows();
    void addOutputRows();
    void addRow(const QString& label, QWidget* field, const QString& help);
    QComboBox* makeChoice(const char* name, const QStringList& texts,
                          const std::function<void(int)>& take);
    QCheckBox* makeCheck(const char* name, const QString& text, bool& choice);
    NumberField* makeNumber(const char* name, double least, double most,
                            const std::function<void(double)>& take);
    void offerSizes();
    void announce();

    FilmChoices& m_choices;
    const ShownView& m_view;
    QFormLayout* m_rows;
    QComboBox* m_span = nullptr;
    QCheckBox* m_keepsPace = nullptr;
    QCheckBox* m_keepsHour = nullptr;
    NumberField* m_seconds = nullptr;
    QComboBox* m_columns = nullptr;
    QComboBox* m_sizes = nullptr;
    NumberField* m_width = nullptr;
    NumberField* m_height = nullptr;
    QComboBox* m_format = nullptr;
    QComboBox* m_rate = nullptr;
    QCheckBox* m_caption = nullptr;
    QCheckBox* m_sound = nullptr;
};

} // namespace almanac::editor
