#include "game_window.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QScreen>

#include "pixel_view.h"

namespace {
constexpr int canvasWidth = 640;
// Without a window manager, focus may never come.
constexpr int focusPatienceMs = 1000;

QString nameAt(const QQuickItem *item, QPointF point) {
    if (!item->isVisible()) {
        return {};
    }
    const auto children = item->childItems();
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
        if (const auto name = nameAt(*child, point); !name.isEmpty()) {
            return name;
        }
    }
    return item->parentItem() && item->contains(item->mapFromScene(point)) ? item->objectName() : QString();
}
} // namespace

GameWindow::GameWindow() : m_keyboard(Keyboard::open([this] { Q_EMIT layoutChanged(); })) {
    setTitle(QGuiApplication::applicationDisplayName());
    setMinimumSize({canvasWidth, canvasWidth * 9 / 16});
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    m_patience.setSingleShot(true);
    connect(&m_tick, &QTimer::timeout, this, &GameWindow::tickDue);
    connect(&m_patience, &QTimer::timeout, this, [this] { settle(true); });
    connect(this, &QWindow::activeChanged, this, [this] {
        Q_EMIT focusHeard(isActive());
        settle(false);
    });
    connect(this, &QQuickWindow::afterRendering, this, [this] {
        if (rendererInterface()->graphicsApi() == QSGRendererInterface::Software) {
            Q_EMIT frameDrawn();
        }
    });
    connect(this, &QQuickWindow::frameSwapped, this, [this] {
        if (m_framesOwed > 0 && m_framesOwed--) {
            update();
        }
        if (!std::exchange(m_drawn, true)) {
            m_patience.start(focusPatienceMs);
            settle(false);
        }
    });
}

void GameWindow::settle(bool evenWithoutFocus) {
    if (m_drawn && (isActive() || evenWithoutFocus) && !std::exchange(m_settled, true)) {
        Q_EMIT settled(format().swapInterval() != 0);
    }
}

QString GameWindow::controlAt(float x, float y) const { return nameAt(contentItem(), {x, y}); }

float GameWindow::pixelAt(float along, bool vertical) const {
    const auto *view = findChild<PixelView *>();
    return view ? float((along - (vertical ? view->y() : view->x())) * canvasWidth / view->width()) : 0;
}

double GameWindow::refreshRate() const {
    const double rate = screen() ? screen()->refreshRate() : 0;
    return rate >= 24 ? rate : 60;
}

void GameWindow::showPixels(rust::Slice<const std::uint32_t> pixels) {
    const auto *bytes = reinterpret_cast<const uchar *>(pixels.data());
    if (auto *view = findChild<PixelView *>()) {
        view->show(QImage(bytes, canvasWidth, int(pixels.size() / canvasWidth), QImage::Format_RGB32).copy());
    }
}

void GameWindow::showAs(bool vsync, bool fullScreen) {
    const bool remake = std::exchange(m_vsync, vsync) != vsync;
    if (!m_fullScreen) {
        m_windowed = geometry();
    }
    if (remake) {
        // A native window keeps the swap interval that it was made with.
        auto wanted = requestedFormat();
        wanted.setSwapInterval(vsync ? 1 : 0);
        setFormat(wanted);
        if (handle()) {
            destroy();
            setGeometry(m_windowed);
            // The old window takes its releases with it, and Qt says nothing. This waits for the tick to end.
            QMetaObject::invokeMethod(this, [this] { Q_EMIT focusHeard(isActive()); }, Qt::QueuedConnection);
        }
        m_drawn = m_settled = false;
        m_patience.stop();
    }
    if (std::exchange(m_fullScreen, fullScreen) != fullScreen) {
        setWindowStates(fullScreen ? Qt::WindowFullScreen : Qt::WindowNoState);
        if (!fullScreen) {
            setGeometry(m_windowed);
        }
    }
    if (remake) {
        m_keyboard->watch(std::uint32_t(winId()));
        setVisible(true);
        requestActivate();
    }
}

void GameWindow::tickIn(std::int32_t milliseconds) { milliseconds < 0 ? m_tick.stop() : m_tick.start(milliseconds); }

bool GameWindow::event(QEvent *event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto &key = *static_cast<QKeyEvent *>(event);
        const bool pressed = key.type() == QEvent::KeyPress;
#ifdef Q_OS_MACOS
        const auto native = key.nativeVirtualKey();
#else
        const auto native = key.nativeScanCode();
#endif
        const auto text = pressed ? m_keyboard->type(key) : QString();
        Q_EMIT keyHeard(key.key(), int(native), key.modifiers().toInt(), text, pressed, m_keyboard->isAutoRepeat(key));
        return true;
    }
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease: {
        const auto &mouse = *static_cast<QMouseEvent *>(event);
        const auto [x, y] = mouse.position();
        if (mouse.type() == QEvent::MouseMove) {
            Q_EMIT pointerMoved(x, y);
        } else {
            Q_EMIT buttonHeard(int(mouse.button()), mouse.type() == QEvent::MouseButtonPress, x, y);
        }
        return true;
    }
    case QEvent::Close:
        // The game may have unsaved work to ask about. It quits by itself if not.
        event->ignore();
        Q_EMIT closeAsked();
        return true;
    case QEvent::Resize:
        // Mesa draws the first frame after a resize into buffers of the old size.
        m_framesOwed = 2;
        return QQuickWindow::event(event);
    case QEvent::Wheel:
        Q_EMIT wheelTurned(static_cast<QWheelEvent *>(event)->angleDelta().y());
        return true;
    default:
        return QQuickWindow::event(event);
    }
}
