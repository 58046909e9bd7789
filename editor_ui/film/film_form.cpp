#include "editor_ui/film/film_form.h"

#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/number_field.h"
#include "editor_ui/widgets/texts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QStandardItemModel>

#include <algorithm>

namespace almanac::editor {

FilmForm::FilmForm(FilmChoices& choices, const ShownView& view)
    : m_choices(choices), m_view(view), m_rows(new QFormLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setHorizontalSpacing(12);
    m_rows->setVerticalSpacing(8);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addSpanRows();
    addSizeRows();
    addOutputRows();
}

void FilmForm::addRow(const QString& label, QWidget* field, const QString& help) {
    QLabel* title = roleLabel(label, "dim");
    title->setMinimumWidth(76);
    title->setToolTip(plainTip(help));
    field->setToolTip(plainTip(help));
    field->setAccessibleName(label);
    m_rows->addRow(title, field);
}

void FilmForm::announce() {
    showChoices();
    emit changed();
}

QComboBox* FilmForm::makeChoice(const char* name, const QStringList& texts,
                                const std::function<void(int)>& take) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(texts);
    connect(box, &QComboBox::activated, this, [this, take](int index) {
        take(index);
        announce();
    });
    return box;
}

QCheckBox* FilmForm::makeCheck(const char* name, const QString& text, bool& choice) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, &choice](bool on) {
        choice = on;
        announce();
    });
    return box;
}

NumberField* FilmForm::makeNumber(const char* name, double least, double most,
                                  const std::function<void(double)>& take) {
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setRange(least, most);
    for (const auto signal : {&NumberField::committed, &NumberField::dragged}) {
        connect(field, signal, this, [this, take](double number) {
            take(number);
            announce();
        });
    }
    connect(field, &NumberField::refused, this,
            [field](const QString& reason) { showRefusal(*field, reason); });
    return field;
}

void FilmForm::addSpanRows() {
    m_span = makeChoice(
        "span",
        {m_view.range ? tr("The marked range") : tr("The marked range (Shift-drag the ruler)"),
         tr("From the playhead on"), tr("A day, as a time-lapse"), tr("A year, as a time-lapse")},
        [this](int index) { m_choices.span = static_cast<FilmChoices::Span>(index); });
    static_cast<QStandardItemModel*>(m_span->model())
        ->item(0)
        ->setEnabled(m_view.range.has_value());
    addRow(tr("Shows"), m_span,
           tr("The marked range is the timeline's loop. The others start at the playhead. A year "
              "is seen at one hour, in days that dissolve into each other."));
    m_keepsPace = makeCheck("keepsPace", tr("At the usual pace"), m_choices.keepsPace);
    addRow({}, m_keepsPace,
           tr("Time passes as it does in your game. Turn this off to fit the range into a length "
              "of your own."));
    m_keepsHour = makeCheck("keepsHour", tr("At the playhead's hour"), m_choices.keepsHour);
    addRow({}, m_keepsHour, tr("Otherwise each day is seen in the early afternoon."));
    m_seconds = makeNumber("seconds", FilmChoices::fewestSeconds, FilmChoices::mostSeconds,
                           [this](double seconds) { m_choices.seconds = seconds; });
    m_seconds->setUnit({"s"});
    m_seconds->setStep(0.1);
    addRow(tr("Length"), m_seconds, tr("How long the film takes to watch."));
    m_columns = makeChoice("columns", {tr("Six times of day"), tr("Each weather")}, [this](int at) {
        m_choices.columns = static_cast<render::SheetColumns>(at);
    });
    addRow(tr("Across"), m_columns,
           tr("There is a row for each season. Weathers are seen at the playhead's hour."));
}

void FilmForm::addSizeRows() {
    m_sizes = makeChoice("sizes", {}, [this](int index) {
        if (const QSize size = m_sizes->itemData(index).toSize(); size.isValid()) {
            m_choices.size() = size;
        } else {
            m_width->setFocus(Qt::TabFocusReason);
        }
    });
    addRow(tr("Size"), m_sizes, tr("In pixels. For a contact sheet it is the size of each cell."));
    m_width = makeNumber("width", render::minStillSide, render::maxStillSide,
                         [this](double side) { m_choices.size().setWidth(qRound(side)); });
    m_height = makeNumber("height", render::minStillSide, render::maxStillSide,
                          [this](double side) { m_choices.size().setHeight(qRound(side)); });
    m_width->setAccessibleName(tr("Width"));
    m_height->setAccessibleName(tr("Height"));
    for (NumberField* side : {m_width, m_height}) {
        side->setWhole(true);
        side->setStep(2);
    }
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(m_width, 1);
    row->addWidget(roleLabel(QStringLiteral("×"), "dim"));
    row->addWidget(m_height, 1);
    addRow({}, pair, tr("The width and the height, in pixels."));
}

void FilmForm::addOutputRows() {
    m_format = makeChoice(
        "format",
        {tr("MP4, which plays anywhere"), tr("WebM, for web pages"), tr("GIF, which is silent")},
        [this](int index) { m_choices.format = host::filmFormats.at(index); });
    addRow(tr("Format"), m_format,
           tr("A GIF loops by itself in a chat or a ticket, but is many times as large. Keep it "
              "small and short."));
    QStringList rates;
    for (const int rate : FilmChoices::frameRates) {
        rates << tr("%1 a second").arg(rate);
    }
    m_rate = makeChoice("rate", rates, [this](int index) {
        m_choices.framesPerSecond = FilmChoices::frameRates.at(index);
    });
    addRow(tr("Frames"), m_rate, tr("More frames are smoother, and take longer to draw."));
    m_caption = makeCheck("caption", tr("Write the date and weather on it"), m_choices.hasCaption);
    addRow({}, m_caption, tr("The weathers and the temperature are those at the camera."));
    m_sound = makeCheck("sound", tr("With rain, wind and thunder"), m_choices.hasSound);
    addRow(tr("Sound"), m_sound,
           tr("What is heard at the camera. There is sound only at the usual pace, and none in a "
              "GIF or on the globe."));
}

void FilmForm::offerSizes() {
    const auto offer = [this](QSize size, const QString& name = {}) {
        const QString sides = QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
        m_sizes->addItem(name.isEmpty() ? sides : sides + QStringLiteral("  ·  ") + name, size);
    };
    m_sizes->clear();
    if (m_choices.kind == ShotKind::Sheet) {
        for (const int width : {240, 400, 640, 960}) {
            offer({width, width * 9 / 16});
        }
    } else {
        offer(m_view.order.still.size, tr("As the view"));
        offer({640, 360});
        offer({1280, 720}, QStringLiteral("720p"));
        offer({1920, 1080}, QStringLiteral("1080p"));
        offer({3840, 2160}, QStringLiteral("4K"));
        if (m_choices.kind == ShotKind::Picture) {
            offer({7680, 4320}, QStringLiteral("8K"));
        }
        offer({1080, 1080}, tr("Square"));
        offer({1080, 1920}, tr("Upright"));
    }
    m_sizes->addItem(tr("Your own"));
    const int index = m_sizes->findData(m_choices.size());
    m_sizes->setCurrentIndex(index < 0 ? m_sizes->count() - 1 : index);
}

void FilmForm::showChoices() {
    const FilmChoices& choices = m_choices;
    const bool isFilm = choices.kind == ShotKind::Film;
    for (QWidget* field : QList<QWidget*>{m_span, m_seconds, m_format, m_rate, m_sound}) {
        m_rows->setRowVisible(field, isFilm);
    }
    m_rows->setRowVisible(m_keepsPace, isFilm && choices.span == FilmChoices::Span::Range);
    m_rows->setRowVisible(m_keepsHour, isFilm && choices.span == FilmChoices::Span::Year);
    m_rows->setRowVisible(m_columns, choices.kind == ShotKind::Sheet);
    m_rows->setRowVisible(m_caption, choices.kind != ShotKind::Sheet);

    const Order order = choices.orderOf(m_view);
    m_span->setCurrentIndex(static_cast<int>(choices.span));
    m_keepsPace->setChecked(choices.keepsPace);
    m_keepsHour->setChecked(choices.keepsHour);
    m_seconds->setEnabled(choices.usesSeconds());
    m_seconds->setValue(choices.usesSeconds() ? choices.seconds
                                              : std::round(10 * order.reel.seconds()) / 10);
    m_columns->setCurrentIndex(static_cast<int>(choices.columns));
    offerSizes();
    m_width->setValue(choices.size().width());
    m_height->setValue(choices.size().height());
    m_format->setCurrentIndex(static_cast<int>(choices.format));
    m_rate->setCurrentIndex(
        static_cast<int>(std::ranges::find(FilmChoices::frameRates, choices.framesPerSecond) -
                         FilmChoices::frameRates.begin()));
    m_caption->setChecked(choices.hasCaption);
    m_sound->setEnabled(choices.canHaveSound(m_view));
    m_sound->setChecked(order.hasSound);
}

} // namespace almanac::editor
