#include "pixel_view.h"

#include <QtQuick/QQuickWindow>
#include <QtQuick/QSGImageNode>

#include "gambade/src/bridge/art.cxx.h"

PixelView::PixelView(QQuickItem *parent) : QQuickItem(parent) { setFlag(ItemHasContents); }

void PixelView::show(QImage image) {
    m_image = std::move(image);
    update();
}

void PixelView::geometryChange(const QRectF &now, const QRectF &before) {
    QQuickItem::geometryChange(now, before);
    update();
}

QImage PixelView::imageToDraw() const {
    const QSize wanted = (size() * window()->effectiveDevicePixelRatio()).toSize();
    if (!m_blendsSeams || wanted.width() < m_image.width() || wanted.height() < m_image.height()) {
        return m_image;
    }
    QImage large(wanted, QImage::Format_RGB32);
    const auto count = [](const QImage &image) { return std::size_t(image.sizeInBytes() / 4); };
    enlarge({reinterpret_cast<const std::uint32_t *>(m_image.constBits()), count(m_image)}, m_image.width(),
            {reinterpret_cast<std::uint32_t *>(large.bits()), count(large)}, large.width());
    return large;
}

QSGNode *PixelView::updatePaintNode(QSGNode *old, UpdatePaintNodeData *) {
    if (m_image.isNull()) {
        return old;
    }
    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    node->setOwnsTexture(true);
    const QImage image = imageToDraw();
    node->setTexture(window()->createTextureFromImage(image, QQuickWindow::TextureIsOpaque));
    node->setFiltering(QSGTexture::Nearest);
    node->setSourceRect(image.rect());
    node->setRect(boundingRect());
    return node;
}
