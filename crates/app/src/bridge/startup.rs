//! What must be set around the creation of Qt's application and engine.

pub use ffi::*;

#[cxx_qt::bridge]
mod ffi {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qqmlapplicationengine.h");
        type QQmlApplicationEngine = cxx_qt_lib::QQmlApplicationEngine;

        include!("gambade/startup.h");
        #[cxx_name = "beforeApplication"]
        fn before_application(no_display: &QString);
        #[cxx_name = "afterApplication"]
        fn after_application();
        #[cxx_name = "prepareEngine"]
        fn prepare_engine(engine: Pin<&mut QQmlApplicationEngine>, qml_folder: &QString);
    }
}
