#include "keyboard.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QKeyEvent>

bool Keyboard::isAutoRepeat(const QKeyEvent &event) const { return event.isAutoRepeat(); }

std::unique_ptr<Keyboard> Keyboard::open([[maybe_unused]] std::function<void()> layoutChanged) {
#ifdef __linux__
    if (QGuiApplication::platformName() == u"xcb") {
        return openX11(std::move(layoutChanged));
    }
    if (QGuiApplication::platformName().startsWith(u"wayland")) {
        return openWayland(std::move(layoutChanged));
    }
#endif
    return std::make_unique<Keyboard>();
}
