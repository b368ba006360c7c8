#include "keyboard.h"

#ifdef __linux__

#include <QtCore/QAbstractNativeEventFilter>
#include <QtGui/QGuiApplication>
#include <xkbcommon/xkbcommon-x11.h>
// This C header names a field after a C++ keyword.
#define explicit explicit_
#include <xcb/xkb.h>
#undef explicit

#include "xkb.h"

namespace {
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
        auto *state = m_state.get();
        return state ? characterIn(xkb_state_get_keymap(state), xkb_state_key_get_layout(state, code), code) : 0;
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
};
} // namespace

std::unique_ptr<Keyboard> Keyboard::openX11(std::function<void()> layoutChanged) {
    auto *connection = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    return std::make_unique<X11Keyboard>(connection, std::move(layoutChanged));
}

#endif
