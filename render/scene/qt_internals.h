#pragma once

class QObject;
class QQuickItem;

/// All the C++ that relies on what Qt's documentation does not promise. Look here first when a new
/// Qt draws wrongly; tools/check_qt compares the pictures under one.
namespace almanac::render {

/// Draws a View3D into its texture now, if it is due or Qt means to draw it in this frame, and
/// keeps Qt from drawing it again. Call from QQuickWindow::beforeRendering.
///
/// Qt Quick has no public way to order its View3Ds. Left alone, it draws them in no set order, so
/// that a pass could read another's last frame, and also in frames for which nothing has changed.
/// This relies on a View3D's texture provider being a QSGNode that draws in preprocess(). If that
/// stops being so, this does nothing and Qt draws the passes in its own order.
void drawPassNow(QQuickItem& pass, bool isDue);

/// Call before a material dies: Qt 6.4 calls into it when its texture does, even if that is later.
/// The same link between the two is why DataInput.qml and PassInput.qml set their textures late.
void deleteTextures(QObject& within);

} // namespace almanac::render
