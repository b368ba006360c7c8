// A window's size and state: as it opens, as the player changes them, and round full screen.
#ifndef GAMBADE_PLACEMENT_H
#define GAMBADE_PLACEMENT_H

#include <QtCore/QTimer>
#include <QtGui/QWindow>
#include <functional>

class Placement {
public:
    // The callback gets the size of the plain window, and whether it is maximized.
    Placement(QWindow &window, std::function<void(QSize, bool)> changed);

    void open(QSize size, bool maximized);
    void setFullScreen(bool fullScreen);
    // Destroys the native window, so that the next one is made in the same place.
    void destroyInPlace();

private:
    void note();

    QWindow &m_window;
    std::function<void(QSize, bool)> m_changed;
    QTimer m_settling;
    // Where the window is when it is neither maximized nor full screen.
    QRect m_plain;
    bool m_maximized = false;
    bool m_fullScreen = false;
};

#endif
