// A Qt Quick window with nothing in it, which says when its first frame is shown.
#include <QtGui/QGuiApplication>
#include <QtQml/QQmlApplicationEngine>
#include <QtQuick/QQuickWindow>
#include <cstdio>

int main(int count, char **arguments) {
    QGuiApplication application(count, arguments);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick\nWindow { width: 1280; height: 720; visible: true }");
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().first());
    QObject::connect(window, &QQuickWindow::frameSwapped, [] {
        std::puts("ready");
        std::fflush(stdout);
    });
    return application.exec();
}
