// The window: it reports all raw input, gives its items the pointer, and can change its swap interval.
// Keys reach an item only while it takes text, as the game does the navigation.
#ifndef GAMBADE_GAME_WINDOW_H
#define GAMBADE_GAME_WINDOW_H

#include <QtCore/QTimer>
#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickWindow>
#include <optional>

#include "keyboard.h"
#include "placement.h"
#include "rust/cxx.h"
#include "screen_saver.h"

class GameWindow : public QQuickWindow {
    Q_OBJECT
    QML_ELEMENT
    // Whether keys reach every item, as a file dialog needs.
    Q_PROPERTY(bool passesKeys MEMBER m_passesKeys NOTIFY passesKeysChanged)

public:
    GameWindow();

    std::uint32_t characterOf(std::uint32_t native) const { return m_keyboard->characterOf(native); }
    bool isKeyDown(std::uint32_t native) const { return m_keyboard->isDown(native); }
    double refreshRate() const;
    // Whether the display may make a frame wait for its turn. X11 takes one drawn in software at once.
    bool canHoldFrames() const;
    // What the desktop has free for a window.
    QSize room() const;
    void openWith(const QSize &size, bool maximized) { m_placement.open(size, maximized); }
    void setPointerHidden(bool hidden);
    void holdOffScreenSaver(const QString &reason) { m_screenSaver.holdOff(reason); }
    void letScreenSaverBack() { m_screenSaver.letBack(); }
    void showPixels(rust::Slice<const std::uint32_t> pixels);
    // Shows the window, and makes it again if V-Sync has changed.
    void showAs(bool vsync, bool fullScreen);
    // While it is not live, a script stands in for the devices, which reach no item.
    void setLive(bool live) { m_live = live; }
    // A negative time cancels the tick.
    void tickIn(std::int32_t milliseconds);
    // With onlyOne, what more there is to draw waits for the next call.
    void allowFrame(bool onlyOne);

    // A script's events. They reach the items, and are not reported. With no button, the pointer only moves.
    void replayMouse(std::int32_t button, bool pressed, float x, float y);
    void replayWheel(std::int32_t angle);
    void replayKey(std::int32_t key, bool shift, bool ctrl, const QString &text);

Q_SIGNALS:
    void passesKeysChanged();
    void tickDue();
    void reshaped(int width, int height, bool maximized);
    // The first frame of a new native window is on screen, and it has had its chance to get focus.
    void settled(bool vsync);
    void closeAsked();
    void layoutChanged();
    void focusHeard(bool focused);
    // The time stamp, in milliseconds, of the key or mouse event that follows.
    void timeHeard(double timestamp);
    void keyHeard(int key, int nativeCode, int modifiers, const QString &text, bool pressed, bool repeat);
    // From an input method, which is how accents are composed.
    void textHeard(const QString &text);
    void pointerMoved(double x, double y);
    // The items have seen that move. Qt also makes up moves as items come and go, which do not count.
    void pointerDelivered();
    void buttonHeard(int button, bool pressed, double x, double y);
    void wheelTurned(int angle);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    bool itemsTakeKeys() const;
    /// Says whether the event is the mouse's.
    bool hearMouse(const QEvent &event);
    void deliverMouse(QMouseEvent &event);
    void settle(bool evenWithoutFocus);

    std::unique_ptr<Keyboard> m_keyboard;
    Placement m_placement;
    ScreenSaver m_screenSaver;
    QTimer m_tick;
    QTimer m_patience;
    std::optional<bool> m_vsync;
    int m_framesOwed = 0;
    bool m_isPaced = false;
    bool m_mayDraw = true;
    bool m_hasPutOffFrame = false;
    QPointF m_scriptedPointer;
    Qt::MouseButtons m_scriptedButtons;
    bool m_live = true;
    bool m_passesKeys = false;
    bool m_drawn = false;
    bool m_settled = false;
};

#endif
