// Serves the game's pictures as image://art/SCALE/ID, with each pixel SCALE times as large.
#ifndef GAMBADE_ART_PROVIDER_H
#define GAMBADE_ART_PROVIDER_H

#include <QtQuick/QQuickImageProvider>

class ArtProvider final : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(Image) {}
    QImage requestImage(const QString &id, QSize *size, const QSize &) override;
};

#endif
