// What must be set around the creation of Qt's application object.
#ifndef GAMBADE_STARTUP_H
#define GAMBADE_STARTUP_H

#include <QtCore/QString>
#include <QtQml/QQmlApplicationEngine>

// If Qt then finds no display, the program prints noDisplay and exits with 1, where Qt would abort.
void beforeApplication(const QString &noDisplay);

// Falls back to drawing in software where there is no OpenGL.
void afterApplication();

// Lets it find the game's module and art. Unless qmlFolder is empty, the module's files are read from there.
void prepareEngine(QQmlApplicationEngine &engine, const QString &qmlFolder);

#endif
