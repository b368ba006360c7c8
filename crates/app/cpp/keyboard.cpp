#include "keyboard.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QKeyEvent>

bool Keyboard::isAutoRepeat(const QKeyEvent &event) const { return event.isAutoRepeat(); }

QString Keyboard::type(const QKeyEvent &event) { return event.text(); }

#ifndef Q_OS_LINUX

std::unique_ptr<Keyboard> Keyboard::open(std::function<void()>) { return std::make_unique<Keyboard>(); }

#else

#include <QtCore/QAbstractNativeEventFilter>
#include <xkbcommon/xkbcommon-compose.h>
#include <xkbcommon/xkbcommon-x11.h>
// This C header names a field after a C++ keyword.
#define explicit explicit_
#include <xcb/xkb.h>
#undef explicit

namespace {
template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

bool isDead(xkb_keysym_t symbol) { return symbol >= XKB_KEY_dead_grave && symbol <= XKB_KEY_dead_greek; }

class X11Keyboard final : public Keyboard, QAbstractNativeEventFilter {
public:
    X11Keyboard(xcb_connection_t *connection, std::function<void()> layoutChanged)
        : m_connection(connection), m_layoutChanged(std::move(layoutChanged)) {
        // Without this flag X11 repeats a key as a release and a press, which Qt does not always recognise.
        const auto flag = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
        const auto request = xcb_xkb_per_client_flags(connection, XCB_XKB_ID_USE_CORE_KBD, flag, flag, 0, 0, 0);
        xcb_discard_reply(connection, request.sequence);
        qGuiApp->installNativeEventFilter(this);
        load();
    }

    std::uint32_t characterOf(std::uint32_t code) const override {
        const xkb_keysym_t *symbols = nullptr;
        if (!m_state) {
            return 0;
        }
        const auto layout = xkb_state_key_get_layout(m_state.get(), code);
        if (xkb_keymap_key_get_syms_by_level(xkb_state_get_keymap(m_state.get()), code, layout, 0, &symbols) < 1) {
            return 0;
        }
        return isDead(*symbols) ? *symbols : xkb_keysym_to_utf32(*symbols);
    }

    // Asking for the keys would race with a press that comes just after focus. This event comes in its turn.
    void watch(std::uint32_t window) override {
        const auto request = xcb_get_window_attributes(m_connection, window);
        if (auto *reply = xcb_get_window_attributes_reply(m_connection, request, nullptr)) {
            const std::uint32_t events = reply->your_event_mask | XCB_EVENT_MASK_KEYMAP_STATE;
            xcb_change_window_attributes(m_connection, window, XCB_CW_EVENT_MASK, &events);
            std::free(reply);
        }
    }

    bool isDown(std::uint32_t code) const override {
        return code >= 8 && code < 256 && (m_atFocus.keys[code / 8 - 1] >> code % 8 & 1);
    }

    // Qt's guess is wrong both ways here. A repeat is a press of a key that is down.
    bool isAutoRepeat(const QKeyEvent &) const override { return false; }

    // Qt composes only for a text field, and then swallows the presses, which the game needs.
    QString type(const QKeyEvent &event) override {
        const auto symbol = event.nativeVirtualKey();
        if (!m_compose && (isDead(symbol) || symbol == XKB_KEY_Multi_key)) {
            const Owned<xkb_compose_table> table(
                xkb_compose_table_new_from_locale(m_context.get(), "en_US.UTF-8", XKB_COMPOSE_COMPILE_NO_FLAGS),
                xkb_compose_table_unref);
            m_compose.reset(table ? xkb_compose_state_new(table.get(), XKB_COMPOSE_STATE_NO_FLAGS) : nullptr);
        }
        if (!m_compose || xkb_compose_state_feed(m_compose.get(), symbol) == XKB_COMPOSE_FEED_IGNORED) {
            return event.text();
        }
        char text[64] = {};
        xkb_compose_state_get_utf8(m_compose.get(), text, sizeof text);
        const auto status = xkb_compose_state_get_status(m_compose.get());
        const bool composing = status == XKB_COMPOSE_COMPOSING || status == XKB_COMPOSE_COMPOSED;
        return composing ? QString::fromUtf8(text) : event.text();
    }

private:
    bool nativeEventFilter(const QByteArray &, void *message, qintptr *) override {
        const auto *event = static_cast<xcb_xkb_state_notify_event_t *>(message);
        if (event->response_type == XCB_FOCUS_IN || event->response_type == XCB_FOCUS_OUT) {
            m_atFocus = {};
        } else if (event->response_type == XCB_KEYMAP_NOTIFY && m_lastEvent == XCB_FOCUS_IN) {
            m_atFocus = *static_cast<xcb_keymap_notify_event_t *>(message);
        }
        m_lastEvent = event->response_type;
        const bool fromXkb = event->response_type == xcb_get_extension_data(m_connection, &xcb_xkb_id)->first_event;
        if (fromXkb && (event->xkbType != XCB_XKB_STATE_NOTIFY || event->changed & XCB_XKB_STATE_PART_GROUP_STATE)) {
            load();
            m_layoutChanged();
        }
        return false;
    }

    void load() {
        const auto device = xkb_x11_get_core_keyboard_device_id(m_connection);
        const Owned<xkb_keymap> keymap(
            xkb_x11_keymap_new_from_device(m_context.get(), m_connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
            xkb_keymap_unref);
        m_state.reset(keymap ? xkb_x11_state_new_from_device(keymap.get(), m_connection, device) : nullptr);
    }

    xcb_connection_t *m_connection;
    std::function<void()> m_layoutChanged;
    xcb_keymap_notify_event_t m_atFocus{};
    std::uint8_t m_lastEvent = 0;
    Owned<xkb_context> m_context{xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref};
    Owned<xkb_state> m_state{nullptr, xkb_state_unref};
    Owned<xkb_compose_state> m_compose{nullptr, xkb_compose_state_unref};
};
} // namespace

std::unique_ptr<Keyboard> Keyboard::open(std::function<void()> layoutChanged) {
    // Qt 6.4 offers this interface on other platforms too, with no connection.
    if (auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>(); x11 && x11->connection()) {
        return std::make_unique<X11Keyboard>(x11->connection(), std::move(layoutChanged));
    }
    return std::make_unique<Keyboard>();
}

#endif
