#include "screen_saver.h"

#ifndef Q_OS_LINUX

ScreenSaver::ScreenSaver() = default;
void ScreenSaver::holdOff(const QString &) {}
void ScreenSaver::letBack() {}

#else

#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusPendingReply>
#include <QtGui/QGuiApplication>
#include <xcb/xcb.h>

namespace {
constexpr int nudgeMs = 1000;

QDBusPendingCall call(const char *method, const QVariantList &arguments) {
    const auto name = QStringLiteral("org.freedesktop.ScreenSaver");
    auto message = QDBusMessage::createMethodCall(name, QStringLiteral("/org/freedesktop/ScreenSaver"), name, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}
} // namespace

ScreenSaver::ScreenSaver() {
    // X11 has no request that lasts, so it is told again and again that the user is there.
    connect(&m_nudge, &QTimer::timeout, this, [] {
        if (auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>(); x11 && x11->connection()) {
            xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
            xcb_flush(x11->connection());
        }
    });
}

void ScreenSaver::holdOff(const QString &reason) {
    m_isHeldOff = true;
    m_nudge.start(nudgeMs);
    auto *answer = new QDBusPendingCallWatcher(call("Inhibit", {QGuiApplication::applicationDisplayName(), reason}), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        answer->deleteLater();
        if (const QDBusPendingReply<uint> reply = *answer; reply.isValid()) {
            withdraw();
            m_cookie = reply.value();
        }
        if (!m_isHeldOff) {
            withdraw();
        }
    });
}

void ScreenSaver::letBack() {
    m_isHeldOff = false;
    m_nudge.stop();
    withdraw();
}

void ScreenSaver::withdraw() {
    if (const auto cookie = std::exchange(m_cookie, {})) {
        call("UnInhibit", {*cookie});
    }
}

#endif
