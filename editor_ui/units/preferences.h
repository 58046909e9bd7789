#pragma once

#include <QObject>

#include <span>
#include <string_view>

namespace almanac::editor {

/// A stored unit as the designer prefers to see it: shown = stored * factor + offset.
struct ShownUnit {
    QString symbol;
    double factor = 1;
    double offset = 0;
    bool isChange = false;

    double show(double stored) const { return stored * factor + offset; }
    double store(double shown) const { return (shown - offset) / factor; }
    /// For an amount that is added, such as a day curve: 4 °C more is 7.2 °F more.
    ShownUnit difference() const { return {symbol, factor, 0, true}; }
    bool operator==(const ShownUnit&) const = default;
};

struct UsUnit {
    std::string_view stored;
    const char* symbol;
    double factor;
    double offset = 0;
};

std::span<const UsUnit> usUnitTable();

/// The designer's own settings, kept between runs and apart from any project.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(QObject* parent = nullptr);

    /// °F, mph and inches in place of °C, m/s and millimetres.
    bool usUnits() const { return m_usUnits; }
    void setUsUnits(bool usUnits);
    /// Takes a unit as the value table spells it.
    ShownUnit shown(std::string_view unit) const;

signals:
    void changed();

private:
    bool m_usUnits = false;
};

} // namespace almanac::editor
