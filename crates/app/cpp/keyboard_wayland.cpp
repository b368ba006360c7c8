#include "keyboard.h"

#ifdef __linux__

#include <QtCore/QFile>
#include <QtCore/QSocketNotifier>
#include <QtGui/QKeyEvent>
#include <algorithm>
#include <wayland-client.h>

#include "xkb.h"

namespace {
// Qt 6.4 keeps its connection to itself, so this makes another. The compositor sends it the keymap, but tells which of
// the keymap's layouts is in use only to the one that has focus. That is worked out from what each press gives.
class WaylandKeyboard final : public Keyboard {
public:
    WaylandKeyboard(wl_display *display, std::function<void()> layoutChanged)
        : m_display(display, wl_display_disconnect), m_incoming(wl_display_get_fd(display), QSocketNotifier::Read) {
        static const wl_registry_listener listener{announce, [](void *, wl_registry *, std::uint32_t) {}};
        wl_registry_add_listener(wl_display_get_registry(display), &listener, this);
        // One each for the seat, its keyboard and the keymap.
        for (int trip = 0; trip < 3; ++trip) {
            wl_display_roundtrip(display);
        }
        m_layoutChanged = std::move(layoutChanged);
        QObject::connect(&m_incoming, &QSocketNotifier::activated, &m_incoming, [this, display] {
            m_incoming.setEnabled(wl_display_dispatch(display) >= 0);
            wl_display_flush(display);
        });
    }

    std::uint32_t characterOf(std::uint32_t code) const override {
        return m_keymap ? characterIn(m_keymap.get(), m_layout, code) : 0;
    }

    void follow(const QKeyEvent &event) override {
        if (!m_keymap || event.type() != QEvent::KeyPress || gives(m_layout, event)) {
            return;
        }
        for (xkb_layout_index_t layout = 0; layout < xkb_keymap_num_layouts(m_keymap.get()); ++layout) {
            if (gives(layout, event)) {
                m_layout = layout;
                return m_layoutChanged();
            }
        }
    }

private:
    bool gives(xkb_layout_index_t layout, const QKeyEvent &event) const {
        const auto code = event.nativeScanCode();
        for (xkb_level_index_t level = 0; level < xkb_keymap_num_levels_for_key(m_keymap.get(), code, layout); ++level) {
            const xkb_keysym_t *symbols = nullptr;
            const int count = xkb_keymap_key_get_syms_by_level(m_keymap.get(), code, layout, level, &symbols);
            if (std::count(symbols, symbols + count, event.nativeVirtualKey())) {
                return true;
            }
        }
        return false;
    }

    static void announce(void *self, wl_registry *registry, std::uint32_t name, const char *interface, std::uint32_t) {
        static const wl_seat_listener listener{describeSeat, nullptr};
        if (qstrcmp(interface, wl_seat_interface.name) == 0) {
            auto *seat = static_cast<wl_seat *>(wl_registry_bind(registry, name, &wl_seat_interface, 1));
            wl_seat_add_listener(seat, &listener, self);
        }
    }

    static void describeSeat(void *self, wl_seat *seat, std::uint32_t capabilities) {
        const auto ignore = [](auto...) {};
        static const wl_keyboard_listener listener{takeKeymap, ignore, ignore, ignore, ignore, ignore};
        if (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) {
            wl_keyboard_add_listener(wl_seat_get_keyboard(seat), &listener, self);
        }
    }

    static void takeKeymap(void *data, wl_keyboard *, std::uint32_t format, std::int32_t descriptor, std::uint32_t size) {
        auto &self = *static_cast<WaylandKeyboard *>(data);
        QFile file;
        const bool isOpen = file.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle);
        const auto *text = isOpen ? reinterpret_cast<char *>(file.map(0, size, QFileDevice::MapPrivateOption)) : nullptr;
        if (text && format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1) {
            self.m_keymap.reset(xkb_keymap_new_from_buffer(self.m_context.get(), text, qstrnlen(text, size),
                                                           XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
            self.m_layout = 0;
            self.m_layoutChanged();
        }
    }

    Owned<wl_display> m_display;
    QSocketNotifier m_incoming;
    std::function<void()> m_layoutChanged = [] {};
    Owned<xkb_context> m_context{xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref};
    Owned<xkb_keymap> m_keymap{nullptr, xkb_keymap_unref};
    xkb_layout_index_t m_layout = 0;
};
} // namespace

std::unique_ptr<Keyboard> Keyboard::openWayland(std::function<void()> layoutChanged) {
    auto *display = wl_display_connect(nullptr);
    return display ? std::make_unique<WaylandKeyboard>(display, std::move(layoutChanged)) : std::make_unique<Keyboard>();
}

#endif
