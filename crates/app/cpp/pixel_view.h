// Shows the game's pixels as one unfiltered texture.
#ifndef GAMBADE_PIXEL_VIEW_H
#define GAMBADE_PIXEL_VIEW_H

#include <QtGui/QImage>
#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickItem>

class PixelView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // Whether the processor enlarges it first, as a scale that is not whole needs where there is no graphics card.
    Q_PROPERTY(bool blendsSeams MEMBER m_blendsSeams NOTIFY blendsSeamsChanged)

public:
    explicit PixelView(QQuickItem *parent = nullptr);
    void show(QImage image);

Q_SIGNALS:
    void blendsSeamsChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    QImage imageToDraw() const;

    QImage m_image;
    bool m_blendsSeams = false;
};

#endif
