// The window: it reports raw input instead of delivering it to items, and can change its swap interval.
#ifndef GAMBADE_GAME_WINDOW_H
#define GAMBADE_GAME_WINDOW_H

#include <QtCore/QTimer>
#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickWindow>
#include <optional>

#include "keyboard.h"
#include "rust/cxx.h"

class GameWindow : public QQuickWindow {
    Q_OBJECT
    QML_ELEMENT

public:
    GameWindow();

    // The objectName of the topmost visible item at a point that has one.
    QString controlAt(float x, float y) const;
    std::uint32_t characterOf(std::uint32_t native) const { return m_keyboard->characterOf(native); }
    bool isKeyDown(std::uint32_t native) const { return m_keyboard->isDown(native); }
    // Where a point of the window is on the canvas, along one axis.
    float pixelAt(float along, bool vertical) const;
    double refreshRate() const;
    void showPixels(rust::Slice<const std::uint32_t> pixels);
    // Shows the window, and makes it again if V-Sync has changed.
    void showAs(bool vsync, bool fullScreen);
    // A negative time cancels the tick.
    void tickIn(std::int32_t milliseconds);

Q_SIGNALS:
    void tickDue();
    // Only in software drawing, where no display will hold the frame for its turn.
    void frameDrawn();
    // The first frame of a new native window is on screen, and it has had its chance to get focus.
    void settled(bool vsync);
    void closeAsked();
    void layoutChanged();
    void focusHeard(bool focused);
    void keyHeard(int key, int nativeCode, int modifiers, const QString &text, bool pressed, bool repeat);
    void pointerMoved(double x, double y);
    void buttonHeard(int button, bool pressed, double x, double y);
    void wheelTurned(int angle);

protected:
    bool event(QEvent *event) override;

private:
    void settle(bool evenWithoutFocus);

    std::unique_ptr<Keyboard> m_keyboard;
    QTimer m_tick;
    QTimer m_patience;
    std::optional<bool> m_vsync;
    bool m_fullScreen = false;
    // The window's place when it is not full screen.
    QRect m_windowed;
    int m_framesOwed = 0;
    bool m_drawn = false;
    bool m_settled = false;
};

#endif
