#include "art_provider.h"

#include "gambade/src/bridge/art.cxx.h"

QImage ArtProvider::requestImage(const QString &id, QSize *size, const QSize &) {
    const int scale = qBound(1, id.section(u'/', 0, 0).toInt(), 32);
    const auto picture = artPicture(id.section(u'/', 1).toStdString());
    if (picture.pixels.empty()) {
        return {};
    }
    const QImage image(reinterpret_cast<const uchar *>(picture.pixels.data()), int(picture.width),
                       int(picture.pixels.size() / picture.width), QImage::Format_ARGB32_Premultiplied);
    *size = image.size() * scale;
    return image.copy().scaled(*size);
}
