// What must be set around the creation of Qt's application object.
#ifndef GAMBADE_STARTUP_H
#define GAMBADE_STARTUP_H

#include <QtCore/QString>

// If Qt then finds no display, the program prints noDisplay and exits with 1, where Qt would abort.
void beforeApplication(const QString &noDisplay);

// Falls back to drawing in software where there is no OpenGL.
void afterApplication();

#endif
