#pragma once

#include <QColor>
#include <QIcon>

namespace almanac::editor {

/// The drawing NAME.svg from any icons/ folder of the editor, sharp at every size. Only its
/// coverage counts: it takes the text's colour, the accent's when checked, and dims when disabled.
/// Drawings are 16 units square, with round lines 1.3 wide.
QIcon icon(const QString& name);
QIcon icon(const QString& name, const QColor& color);

/// For a button or an action. Setting the icon that it has would lay out and paint its whole
/// window.
void showIcon(auto& holder, const QIcon& shown) {
    if (holder.icon().cacheKey() != shown.cacheKey()) {
        holder.setIcon(shown);
    }
}

} // namespace almanac::editor
