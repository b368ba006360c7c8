// Holds the desktop's screen saver off, through D-Bus and through X11. It does nothing on another system.
#ifndef GAMBADE_SCREEN_SAVER_H
#define GAMBADE_SCREEN_SAVER_H

#include <QtCore/QTimer>
#include <optional>

class ScreenSaver : public QObject {
public:
    ScreenSaver();
    // A desktop may show the reason to its user.
    void holdOff(const QString &reason);
    void letBack();

private:
    void withdraw();

    bool m_isHeldOff = false;
    // The desktop's receipt for the request.
    std::optional<uint> m_cookie;
    QTimer m_nudge;
};

#endif
