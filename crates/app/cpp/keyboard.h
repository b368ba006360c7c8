// What Qt does not tell of the keyboard: its layout, which keys are down, and composed accents.
// It asks X11, and knows nothing on another platform.
#ifndef GAMBADE_KEYBOARD_H
#define GAMBADE_KEYBOARD_H

#include <QtCore/QString>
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
    // The text that a press types.
    virtual QString type(const QKeyEvent &event);
};

#endif
