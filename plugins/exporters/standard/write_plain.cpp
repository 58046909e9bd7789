#include "plugins/exporters/standard/writers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace almanac::exporters {

plugin::Outcome writeCsv(const Bake& baked, const QString& /*stem*/) {
    QByteArray text = "time";
    for (const Column& column : baked.columns) {
        text += ',' + column.name.toUtf8();
    }
    for (qsizetype row = 0; row < baked.times.size(); ++row) {
        text += '\n' + baked.times[row].toUtf8();
        for (std::size_t column = 0; column < baked.columns.size(); ++column) {
            text += ',' + QByteArray::number(baked.cell(row, column), 'g', 9);
        }
    }
    return {text + '\n'};
}

plugin::Outcome writeJson(const Bake& baked, const QString& /*stem*/) {
    QJsonObject columns;
    QJsonObject units;
    for (std::size_t column = 0; column < baked.columns.size(); ++column) {
        QJsonArray numbers;
        for (qsizetype row = 0; row < baked.times.size(); ++row) {
            numbers.append(baked.cell(row, column));
        }
        columns[baked.columns[column].name] = numbers;
        units[baked.columns[column].name] = baked.columns[column].unit;
    }
    const QJsonObject root{{"name", baked.name},
                           {"step_seconds", static_cast<double>(baked.stepMs) / 1000},
                           {"times", QJsonArray::fromStringList(baked.times)},
                           {"columns", columns},
                           {"units", units}};
    return {QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n'};
}

} // namespace almanac::exporters
