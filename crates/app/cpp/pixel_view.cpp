#include "pixel_view.h"

#include <QtQuick/QQuickWindow>
#include <QtQuick/QSGImageNode>

PixelView::PixelView(QQuickItem *parent) : QQuickItem(parent) { setFlag(ItemHasContents); }

void PixelView::show(QImage image) {
    m_image = std::move(image);
    update();
}

void PixelView::geometryChange(const QRectF &now, const QRectF &before) {
    QQuickItem::geometryChange(now, before);
    update();
}

QSGNode *PixelView::updatePaintNode(QSGNode *old, UpdatePaintNodeData *) {
    if (m_image.isNull()) {
        return old;
    }
    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    node->setOwnsTexture(true);
    node->setTexture(window()->createTextureFromImage(m_image, QQuickWindow::TextureIsOpaque));
    node->setFiltering(QSGTexture::Nearest);
    node->setSourceRect(m_image.rect());
    node->setRect(boundingRect());
    return node;
}
