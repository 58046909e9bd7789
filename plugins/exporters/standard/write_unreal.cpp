#include "plugins/exporters/standard/identifiers.h"
#include "plugins/exporters/standard/writers.h"

#include <QLocale>

#include <cmath>

namespace almanac::exporters {

namespace {

/// With no exponent, which not all of Unreal's number readers take.
QByteArray decimal(double number) {
    const double rounded = QByteArray::number(number, 'f', 6).toDouble() + 0.0;
    return QByteArray::number(rounded, 'f', QLocale::FloatingPointShortest);
}

/// Only when all three of a colour's parts follow one another.
bool startsColor(const std::vector<Column>& columns, std::size_t index) {
    const Column& first = columns[index];
    return first.colorPart == 0 && index + 2 < columns.size() &&
           columns[index + 1].name == first.name.chopped(1) + 'g' &&
           columns[index + 2].name == first.name.chopped(1) + 'b';
}

QString property(const QString& type, const QString& name, const QString& initial) {
    return QStringLiteral("\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Almanac\")\n"
                          "\t%1 %2%3;\n")
        .arg(type, name, initial);
}

QByteArray rowStruct(const QString& name, const QString& properties) {
    return QStringLiteral("// Written by Almanac with the table.\n#pragma once\n\n"
                          "#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n"
                          "#include \"%1.generated.h\"\n\n"
                          "USTRUCT(BlueprintType)\nstruct F%1 : public FTableRowBase\n{\n"
                          "\tGENERATED_BODY()\n%2};\n")
        .arg(name, properties)
        .toUtf8();
}

} // namespace

plugin::Outcome writeCurveTable(const Bake& baked, const QString& /*stem*/) {
    QByteArray text = "Name";
    for (qsizetype row = 0; row < baked.times.size(); ++row) {
        text += ',' + decimal(baked.hours(row));
    }
    UniqueNames names;
    for (std::size_t index = 0; index < baked.columns.size(); ++index) {
        const Column& column = baked.columns[index];
        text += '\n' + names.claim(pascalCase(column.name, "Value")).toUtf8();
        double last = baked.cell(0, index);
        for (qsizetype row = 0; row < baked.times.size(); ++row) {
            // An angle counts on past its end, or the curve would sweep back through the circle.
            const double value = baked.cell(row, index);
            last = column.period > 0 ? last + std::remainder(value - last, column.period) : value;
            text += ',' + decimal(last);
        }
    }
    return {text + '\n'};
}

plugin::Outcome writeDataTable(const Bake& baked, const QString& stem) {
    UniqueNames names;
    QStringList heads{names.claim("Name"), names.claim("Hours"), names.claim("Time")};
    QString properties = property("float", "Hours", " = 0.0f") + property("FString", "Time", "");
    QByteArrayList rows;
    for (qsizetype row = 0; row < baked.times.size(); ++row) {
        rows << QByteArray::number(row) + ',' + decimal(baked.hours(row)) + ',' +
                    baked.times[row].toUtf8();
    }
    for (std::size_t index = 0; index < baked.columns.size();) {
        const bool color = startsColor(baked.columns, index);
        heads << names.claim(pascalCase(baked.columns[index].name.chopped(color ? 2 : 0), "Value"));
        properties += color ? property("FLinearColor", heads.back(), " = FLinearColor::Black")
                            : property("float", heads.back(), " = 0.0f");
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const auto part = [&](std::size_t at) { return decimal(baked.cell(row, index + at)); };
            rows[row] += color ? ",\"(R=" + part(0) + ",G=" + part(1) + ",B=" + part(2) + ",A=1)\""
                               : ',' + part(0);
        }
        index += color ? 3 : 1;
    }
    const QString name = pascalCase(stem, "Climate") + "Row";
    return {heads.join(',').toUtf8() + '\n' + rows.join('\n') + '\n',
            {{name + ".h", rowStruct(name, properties)}}};
}

} // namespace almanac::exporters
