#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>

namespace almanac::render {

/// A KTX 1 file of 64 by 32 texels, whose first rows are red and whose last are blue.
struct TestKtx {
    quint32 format = 0x83F0;
    quint32 blockSide = 4;
    QByteArray red = QByteArray::fromHex("00f800f800000000");
    QByteArray blue = QByteArray::fromHex("1f001f0000000000");
    quint32 levels = 7;
    quint32 width = 64;
    QByteArray note{}; ///< A multiple of four bytes long.

    QByteArray bytes() const {
        QByteArray file("\xABKTX 11\xBB\r\n\x1A\n");
        QDataStream out(&file, QIODevice::Append);
        out.setByteOrder(QDataStream::LittleEndian);
        const auto noteBytes = static_cast<quint32>(note.isEmpty() ? 0 : note.size() + 4);
        for (const quint32 field : {0x04030201U, 0U, 1U, 0U, format, 0x1908U, width, 32U, 0U, 0U,
                                    1U, levels, noteBytes}) {
            out << field;
        }
        if (!note.isEmpty()) {
            out << note;
        }
        for (quint32 level = 0; level < levels; ++level) {
            const auto blocks = [&](quint32 side) {
                return (std::max(side >> level, 1U) + blockSide - 1) / blockSide;
            };
            const quint32 rows = blocks(32);
            out << red.repeated(blocks(64) * (rows / 2)) +
                       blue.repeated(blocks(64) * (rows - rows / 2));
        }
        return file;
    }
};

} // namespace almanac::render
