#include "startup.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QOffscreenSurface>
#include <QtGui/QOpenGLContext>
#include <QtGui/QOpenGLFunctions>
#include <QtQml/QQmlAbstractUrlInterceptor>
#include <QtQuick/QQuickWindow>
#include <cstdio>
#include <cstdlib>

#include "art_provider.h"

namespace {
QString farewell;

void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext &, const QString &text) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(type == QtFatalMsg ? farewell : text));
    if (type == QtFatalMsg) {
        std::_Exit(1);
    }
}

bool hasGraphicsCard() {
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) {
        return false;
    }
    const QByteArray renderer = reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
    return !renderer.contains("llvmpipe") && !renderer.contains("softpipe");
}

class QmlFromFolder final : public QQmlAbstractUrlInterceptor {
public:
    explicit QmlFromFolder(QString folder) : m_folder(std::move(folder)) {}

    QUrl intercept(const QUrl &url, DataType) override {
        const auto file = url.path().section(QStringLiteral("/Gambade/qml/"), 1);
        return file.endsWith(u".qml") ? QUrl::fromLocalFile(m_folder + u'/' + file) : url;
    }

private:
    QString m_folder;
};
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
    // Where OpenGL is itself drawn by the processor, Qt's own software drawing is quicker and steadier.
    const bool isChosen = qEnvironmentVariableIsSet("QSG_RHI_BACKEND") || qEnvironmentVariableIsSet("QT_QUICK_BACKEND");
    if (!isChosen && QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL && !hasGraphicsCard()) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}

void prepareEngine(QQmlApplicationEngine &engine, const QString &qmlFolder) {
    // Qt 6.4 does not look there by itself.
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    engine.addImageProvider(QStringLiteral("art"), new ArtProvider);
    if (!qmlFolder.isEmpty()) {
        engine.addUrlInterceptor(new QmlFromFolder(qmlFolder));
    }
}
