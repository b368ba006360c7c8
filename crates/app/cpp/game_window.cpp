#include "game_window.h"

#include <QtGui/QCursor>
#include <QtGui/QGuiApplication>
#include <QtGui/QScreen>
#include <QtQuick/QQuickItem>

#include "pixel_view.h"

namespace {
constexpr int canvasWidth = 640;
// Without a window manager, focus may never come.
constexpr int focusPatienceMs = 1000;
} // namespace

GameWindow::GameWindow()
    : m_keyboard(Keyboard::open([this] { Q_EMIT layoutChanged(); })),
      m_placement(*this, [this](QSize size, bool maximized) { Q_EMIT reshaped(size.width(), size.height(), maximized); }) {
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
    qGuiApp->installEventFilter(this);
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

double GameWindow::refreshRate() const {
    const double rate = screen() ? screen()->refreshRate() : 0;
    return rate >= 24 ? rate : 60;
}

bool GameWindow::canHoldFrames() const {
    // The window's own graphicsApi() never names the software back end.
    const bool inSoftware = rendererInterface()->graphicsApi() == QSGRendererInterface::Software;
    return !inSoftware || QGuiApplication::platformName().startsWith(u"wayland");
}

QSize GameWindow::room() const { return screen()->availableSize(); }

// This outranks the cursors that items ask for.
void GameWindow::setPointerHidden(bool hidden) {
    if (hidden != (QGuiApplication::overrideCursor() != nullptr)) {
        hidden ? QGuiApplication::setOverrideCursor(Qt::BlankCursor) : QGuiApplication::restoreOverrideCursor();
    }
}

void GameWindow::showPixels(rust::Slice<const std::uint32_t> pixels) {
    const auto *bytes = reinterpret_cast<const uchar *>(pixels.data());
    if (auto *view = findChild<PixelView *>()) {
        view->show(QImage(bytes, canvasWidth, int(pixels.size() / canvasWidth), QImage::Format_RGB32).copy());
    }
}

void GameWindow::showAs(bool vsync, bool fullScreen) {
    const bool remake = std::exchange(m_vsync, vsync) != vsync;
    if (remake) {
        // A native window keeps the swap interval that it was made with.
        auto wanted = requestedFormat();
        wanted.setSwapInterval(vsync ? 1 : 0);
        setFormat(wanted);
        if (handle()) {
            m_placement.destroyInPlace();
            // The old window takes its releases with it, and Qt says nothing. This waits for the tick to end.
            QMetaObject::invokeMethod(this, [this] { Q_EMIT focusHeard(isActive()); }, Qt::QueuedConnection);
        }
        m_drawn = m_settled = false;
        m_patience.stop();
    }
    m_placement.setFullScreen(fullScreen);
    if (remake) {
        m_keyboard->watch(std::uint32_t(winId()));
        setVisible(true);
        requestActivate();
    }
}

void GameWindow::tickIn(std::int32_t milliseconds) { milliseconds < 0 ? m_tick.stop() : m_tick.start(milliseconds); }

void GameWindow::allowFrame(bool onlyOne) {
    m_isPaced = onlyOne;
    m_mayDraw = true;
    if (std::exchange(m_hasPutOffFrame, false)) {
        update();
    }
}

bool GameWindow::itemsTakeKeys() const {
    return m_passesKeys || (activeFocusItem() && activeFocusItem()->flags().testFlag(QQuickItem::ItemAcceptsInputMethod));
}

void GameWindow::deliverMouse(QMouseEvent &event) {
    QQuickWindow::event(&event);
    if (event.type() == QEvent::MouseMove) {
        Q_EMIT pointerDelivered();
    }
}

void GameWindow::replayMouse(std::int32_t button, bool pressed, float x, float y) {
    const auto send = [this](QEvent::Type type, Qt::MouseButton which) {
        QMouseEvent event(type, m_scriptedPointer, m_scriptedPointer, mapToGlobal(m_scriptedPointer), which,
                          m_scriptedButtons, Qt::NoModifier);
        deliverMouse(event);
    };
    if (std::exchange(m_scriptedPointer, {x, y}) != m_scriptedPointer || !button) {
        send(QEvent::MouseMove, Qt::NoButton);
    }
    if (button) {
        m_scriptedButtons.setFlag(Qt::MouseButton(button), pressed);
        send(pressed ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, Qt::MouseButton(button));
    }
}

void GameWindow::replayWheel(std::int32_t angle) {
    QWheelEvent event(m_scriptedPointer, mapToGlobal(m_scriptedPointer), {}, {0, angle}, m_scriptedButtons,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QQuickWindow::event(&event);
}

void GameWindow::replayKey(std::int32_t key, bool shift, bool ctrl, const QString &text) {
    const auto modifiers = Qt::KeyboardModifiers().setFlag(Qt::ShiftModifier, shift).setFlag(Qt::ControlModifier, ctrl);
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (QKeyEvent event(type, key, modifiers, text); itemsTakeKeys()) {
            QQuickWindow::event(&event);
        }
    }
}

// While a tooltip or a dialog shows, Qt's overlay takes presses before `event` sees them. This comes earlier still.
bool GameWindow::eventFilter(QObject *receiver, QEvent *event) {
    if (event->type() == QEvent::InputMethod && receiver == activeFocusItem()) {
        Q_EMIT textHeard(static_cast<QInputMethodEvent *>(event)->commitString());
    }
    if (receiver == this && event->isInputEvent()) {
        Q_EMIT timeHeard(double(static_cast<QInputEvent *>(event)->timestamp()));
    }
    return receiver == this && hearMouse(*event) && !m_live;
}

bool GameWindow::hearMouse(const QEvent &event) {
    switch (event.type()) {
    case QEvent::MouseMove: {
        const auto [x, y] = static_cast<const QMouseEvent &>(event).position();
        Q_EMIT pointerMoved(x, y);
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease: {
        const auto &mouse = static_cast<const QMouseEvent &>(event);
        const auto [x, y] = mouse.position();
        Q_EMIT buttonHeard(int(mouse.button()), event.type() == QEvent::MouseButtonPress, x, y);
        return true;
    }
    case QEvent::Wheel:
        Q_EMIT wheelTurned(static_cast<const QWheelEvent &>(event).angleDelta().y());
        return true;
    default:
        return false;
    }
}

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
        m_keyboard->follow(key);
        // The key that opens a field is not typed into it, nor the one that leaves it.
        const bool wasTyping = itemsTakeKeys();
        Q_EMIT keyHeard(key.key(), int(native), key.modifiers().toInt(), key.text(), pressed, m_keyboard->isAutoRepeat(key));
        if (m_live && wasTyping && itemsTakeKeys()) {
            QQuickWindow::event(event);
        }
        return true;
    }
    case QEvent::MouseMove:
        deliverMouse(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        // A button would take it in place of the second click.
        return m_live && itemsTakeKeys() ? QQuickWindow::event(event) : true;
    case QEvent::UpdateRequest:
        // Qt asks for a second frame after any change of layout, which would take the next one's turn on the display.
        m_hasPutOffFrame = m_isPaced && !std::exchange(m_mayDraw, false);
        return m_hasPutOffFrame || QQuickWindow::event(event);
    case QEvent::Close:
        // The game may have unsaved work to ask about. It quits by itself if not.
        event->ignore();
        Q_EMIT closeAsked();
        return true;
    case QEvent::Resize:
        // Mesa draws the first frame after a resize into buffers of the old size.
        m_framesOwed = 2;
        return QQuickWindow::event(event);
    default:
        return QQuickWindow::event(event);
    }
}
