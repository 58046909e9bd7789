#include "editor_ui/theme/theme.h"

#include "editor_ui/theme/colors.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QProxyStyle>
#include <QStyleHints>

namespace almanac::editor {

namespace {

class CompactFusion : public QProxyStyle {
public:
    CompactFusion() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        return metric == PM_ToolBarIconSize ? 16 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_ComboBox_AllowWheelScrolling: // Scrolling a panel must not edit what it passes.
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

QColor selectedRow() { return {0x2b, 0x47, 0x66}; }

QPalette darkPalette() {
    QPalette palette(colors::text, colors::raised, colors::border, colors::canvas, colors::border,
                     colors::text, Qt::white, colors::canvas, colors::panel);
    palette.setColor(QPalette::AlternateBase, colors::panel);
    palette.setColor(QPalette::Highlight, selectedRow());
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colors::dimText);
    palette.setColor(QPalette::Link, colors::accent);
    palette.setColor(QPalette::ToolTipBase, colors::raised);
    palette.setColor(QPalette::ToolTipText, colors::text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colors::dimText.darker(140));
    }
    return palette;
}

QString themeSheet() {
    QFile file(QStringLiteral(":/editor_ui/theme/style.qss"));
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> names[] = {
        {"@canvas", colors::canvas}, {"@panel", colors::panel},     {"@raised", colors::raised},
        {"@border", colors::border}, {"@text", colors::text},       {"@dim", colors::dimText},
        {"@accent", colors::accent}, {"@warning", colors::warning}, {"@error", colors::error},
        {"@selected", selectedRow()}};
    for (const auto& [name, color] : names) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet.replace("@icons", ":/editor_ui/theme/icons");
}

} // namespace

void applyTheme() {
    if (!qApp->styleSheet().isEmpty()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // For the title bars, which the system draws.
    QApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
#endif
    QApplication::setStyle(new CompactFusion);
    QApplication::setPalette(darkPalette());
    // Before the font, as a sheet brings back the system's own fonts for menus and lists.
    qApp->setStyleSheet(themeSheet());
    QFont font = QApplication::font();
    // For Chinese, a Windows in another language would fall back on a font with serifs.
    font.setFamilies(
        {QStringLiteral("Inter"), font.family(), QStringLiteral("Microsoft YaHei UI")});
    font.setPixelSize(12);
    QApplication::setFont(font);
}

} // namespace almanac::editor
