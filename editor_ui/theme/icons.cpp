#include "editor_ui/theme/icons.h"

#include "editor_ui/theme/colors.h"

#include <QDirIterator>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <map>
#include <tuple>

namespace almanac::editor {

namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString file, QColor off, QColor on)
        : m_file(std::move(file)), m_off(off), m_on(on) {}

    QIconEngine* clone() const override { return new TintedIcon(m_file, m_off, m_on); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QColor color = state == QIcon::On ? m_on : m_off;
        color.setAlphaF(mode == QIcon::Disabled ? 0.3F : 1.0F);
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("%1 %2 %3").arg(m_file).arg(side).arg(color.rgba());
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(m_file).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), color);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_file;
    QColor m_off;
    QColor m_on;
};

QString iconFile(const QString& name) {
    static const auto files = [] {
        QHash<QString, QString> found;
        QDirIterator walk(":/editor_ui", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
        while (walk.hasNext()) {
            const QFileInfo file = walk.nextFileInfo();
            found.insert(file.baseName(), file.filePath());
        }
        return found;
    }();
    if (!files.contains(name)) {
        qWarning("There is no icon named %s", qPrintable(name));
    }
    return files.value(name);
}

QIcon tintedIcon(const QString& name, const QColor& off, const QColor& on) {
    static std::map<std::tuple<QString, QRgb, QRgb>, QIcon> made;
    QIcon& found = made[{name, off.rgba(), on.rgba()}];
    if (found.isNull()) {
        found = QIcon(new TintedIcon(iconFile(name), off, on));
    }
    return found;
}

} // namespace

QIcon icon(const QString& name) {
    return tintedIcon(name, colors::text.darker(115), colors::accent);
}

QIcon icon(const QString& name, const QColor& color) { return tintedIcon(name, color, color); }

} // namespace almanac::editor
