#include "placement.h"

#include <QtGui/QScreen>

namespace {
// A new size and the new state that explains it come apart, in either order.
constexpr int settlingMs = 100;
} // namespace

Placement::Placement(QWindow &window, std::function<void(QSize, bool)> changed)
    : m_window(window), m_changed(std::move(changed)) {
    m_settling.setSingleShot(true);
    const auto wait = [this] { m_settling.start(settlingMs); };
    for (const auto signal : {&QWindow::widthChanged, &QWindow::heightChanged, &QWindow::xChanged, &QWindow::yChanged}) {
        QObject::connect(&window, signal, &m_settling, wait);
    }
    QObject::connect(&window, &QWindow::windowStateChanged, &m_settling, wait);
    QObject::connect(&m_settling, &QTimer::timeout, &m_settling, [this] { note(); });
}

void Placement::open(QSize size, bool maximized) {
    m_plain = {{}, size};
    m_plain.moveCenter(m_window.screen()->availableGeometry().center());
    m_maximized = maximized;
    m_window.resize(size);
    m_window.setWindowStates(maximized ? Qt::WindowMaximized : Qt::WindowNoState);
}

void Placement::note() {
    const auto states = m_window.windowStates();
    if (m_fullScreen || states & (Qt::WindowFullScreen | Qt::WindowMinimized)) {
        return;
    }
    m_maximized = states.testFlag(Qt::WindowMaximized);
    if (!m_maximized) {
        m_plain = m_window.geometry();
    }
    m_changed(m_plain.size(), m_maximized);
}

void Placement::setFullScreen(bool fullScreen) {
    if (std::exchange(m_fullScreen, fullScreen) == fullScreen) {
        return;
    }
    m_window.setWindowStates(
        Qt::WindowStates().setFlag(Qt::WindowFullScreen, fullScreen).setFlag(Qt::WindowMaximized, m_maximized));
    if (!fullScreen && !m_maximized) {
        m_window.setGeometry(m_plain);
    }
}

void Placement::destroyInPlace() {
    m_window.destroy();
    m_window.setGeometry(m_plain);
}
