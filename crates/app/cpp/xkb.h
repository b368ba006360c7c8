// What the X11 and Wayland keyboards share of xkbcommon.
#ifndef GAMBADE_XKB_H
#define GAMBADE_XKB_H

#include <cstdint>
#include <memory>
#include <xkbcommon/xkbcommon.h>

template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

// As Keyboard::characterOf.
inline std::uint32_t characterIn(xkb_keymap *keymap, xkb_layout_index_t layout, std::uint32_t code) {
    const xkb_keysym_t *symbols = nullptr;
    if (xkb_keymap_key_get_syms_by_level(keymap, code, layout, 0, &symbols) < 1) {
        return 0;
    }
    const bool isDead = *symbols >= XKB_KEY_dead_grave && *symbols <= XKB_KEY_dead_greek;
    return isDead ? *symbols : xkb_keysym_to_utf32(*symbols);
}

#endif
