// What Qt does not tell of the keyboard: its layout, and which keys are down.
// X11 tells both and Wayland the first. It knows nothing on another platform.
#ifndef GAMBADE_KEYBOARD_H
#define GAMBADE_KEYBOARD_H

#include <cstdint>
#include <functional>
#include <memory>

class QKeyEvent;

class Keyboard {
public:
    virtual ~Keyboard() = default;
    static std::unique_ptr<Keyboard> open(std::function<void()> layoutChanged);

    // The key's character without modifiers, its keysym if it is a dead key, or 0.
    virtual std::uint32_t characterOf(std::uint32_t) const { return 0; }
    // From then on, isDown tells whether a key was down at the instant that this window got focus.
    virtual void watch(std::uint32_t) {}
    virtual bool isDown(std::uint32_t) const { return false; }
    virtual bool isAutoRepeat(const QKeyEvent &event) const;
    // Sees each key before the game does, in case it shows that the layout has changed.
    virtual void follow(const QKeyEvent &) {}

private:
    static std::unique_ptr<Keyboard> openX11(std::function<void()> layoutChanged);
    static std::unique_ptr<Keyboard> openWayland(std::function<void()> layoutChanged);
};

#endif
