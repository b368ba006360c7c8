#include "startup.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QOpenGLContext>
#include <QtQuick/QQuickWindow>
#include <cstdio>
#include <cstdlib>

namespace {
QString farewell;

void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext &, const QString &text) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(type == QtFatalMsg ? farewell : text));
    if (type == QtFatalMsg) {
        std::_Exit(1);
    }
}
} // namespace

void beforeApplication(const QString &noDisplay) {
    farewell = noDisplay;
    qInstallMessageHandler(exitInsteadOfAborting);
    // The game paces its own frames: on this thread, and without Qt's 5 ms of rest before each.
    qputenv("QSG_RENDER_LOOP", "basic");
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    // The game writes nothing outside its user folder.
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
}

void afterApplication() {
    qInstallMessageHandler(nullptr);
    // Every pointer move must reach the bus. The X11 plugin has just turned this on.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Gambade"));
    // A desktop finds the window's icon through this name.
    QGuiApplication::setDesktopFileName(QStringLiteral("gambade"));
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL && !QOpenGLContext().create()) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}
