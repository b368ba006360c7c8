// Shows the game's pixels as one unfiltered texture.
#ifndef GAMBADE_PIXEL_VIEW_H
#define GAMBADE_PIXEL_VIEW_H

#include <QtGui/QImage>
#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickItem>

class PixelView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PixelView(QQuickItem *parent = nullptr);
    void show(QImage image);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    QImage m_image;
};

#endif
