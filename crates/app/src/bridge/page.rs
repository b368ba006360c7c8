//! The page of a screen or of a dialog.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QString, QStringList};
use gambade_game::ui::{Caption, Page, Piece, Region};
use gambade_game::view::LayerView;

use super::list_model::{ListModel, show};
use super::roles::{Table, table};
pub use qobject::PageView;

#[cxx_qt::bridge]
pub mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
        include!("gambade/src/bridge/list_model.cxxqt.h");
        type ListModel = crate::bridge::list_model::ListModel;
    }

    #[namespace = "rust::cxxqtlib1"]
    unsafe extern "C++" {
        include!("cxx-qt-lib/common.h");
        #[rust_name = "new_page_view"]
        fn new_ptr() -> *mut PageView;
    }

    #[qenum(PageView)]
    enum Kind {
        Button,
        Tab,
        Switch,
        Stepper,
        Slider,
        DropDown,
        Field,
        TextArea,
        Binding,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(QString, layout, READ, NOTIFY = layout_changed)]
        #[qproperty(QString, title, READ, NOTIFY = changed)]
        #[qproperty(QStringList, lines, READ, NOTIFY = changed)]
        #[qproperty(QString, text, READ, NOTIFY = changed)]
        #[qproperty(QString, status, READ, NOTIFY = changed)]
        #[qproperty(QString, hints, READ, NOTIFY = changed)]
        #[qproperty(QString, spoken_hints, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, rows, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, footer, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, tabs, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, corner, READ, NOTIFY = changed)]
        #[qproperty(i32, focused_row, READ, NOTIFY = changed)]
        #[qproperty(QString, help_title, READ, NOTIFY = changed)]
        #[qproperty(QString, help, READ, NOTIFY = changed)]
        type PageView = super::PageViewRust;

        #[qsignal]
        fn layout_changed(self: Pin<&mut PageView>);
        #[qsignal]
        fn changed(self: Pin<&mut PageView>);
    }
}

#[derive(Default)]
pub struct PageViewRust {
    /// The QML file that shows it. Empty for none.
    layout: QString,
    title: QString,
    lines: QStringList,
    /// All the lines.
    text: QString,
    status: QString,
    /// As rich text.
    hints: QString,
    spoken_hints: QString,
    rows: *mut ListModel,
    footer: *mut ListModel,
    tabs: *mut ListModel,
    corner: *mut ListModel,
    /// -1 while the focus is in none of `rows`.
    focused_row: i32,
    help_title: QString,
    help: QString,
}

pub fn rows_in(page: &Page, region: Region) -> Table {
    table(page.rows.iter().filter(|row| row.region == region))
}

/// All of its text is escaped. Each key is isolated, so that it keeps its place in text of either direction.
pub fn rich_text(caption: &Caption) -> QString {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => escaped(text).replace('\n', "<br>"),
        Piece::Key(label) => format!("\u{2066}<kbd>&nbsp;{}&nbsp;</kbd>\u{2069}", escaped(label)),
        // `Caption.qml` makes an address of it, at the window's scale.
        Piece::Glyph { picture, .. } => format!("\u{2066}<img align='middle' src='art:{picture}'>\u{2069}"),
    };
    let direction = if caption.is_right_to_left() { "rtl" } else { "ltr" };
    let body: String = caption.0.iter().map(piece).collect();
    if body.is_empty() { QString::default() } else { format!("<div dir='{direction}'>{body}</div>").into() }
}

impl PageView {
    /// Closes the file that is open, or opens one.
    pub fn set_layout(mut self: Pin<&mut Self>, layout: &str) {
        let file = QString::from(if layout.is_empty() { String::new() } else { format!("{layout}.qml") });
        if self.layout != file {
            self.as_mut().rust_mut().layout = file;
            self.layout_changed();
        }
    }

    pub fn show(mut self: Pin<&mut Self>, view: &LayerView, is_new_page: bool) {
        let (page, this) = (&*view.page, self.as_mut().rust_mut().get_mut());
        if is_new_page {
            this.title = (&page.title).into();
            this.lines = page.lines.iter().map(QString::from).collect();
            this.text = page.lines.join("\n").into();
            this.status = (&page.status).into();
            this.hints = rich_text(&page.hints);
            this.spoken_hints = page.hints.plain().into();
            show(&mut this.rows, rows_in(page, Region::Main));
            show(&mut this.footer, table(&page.footer.controls));
            show(&mut this.tabs, table(&page.tabs.controls));
            show(&mut this.corner, table(&page.corner));
        }
        let row = page.row_of(&view.focus);
        this.focused_row = page.rows.iter().position(|row| row.has(&view.focus)).map_or(-1, |row| row as i32);
        this.help_title = row.map(|row| QString::from(&row.help_title)).unwrap_or_default();
        this.help = row.map(|row| QString::from(&row.help)).unwrap_or_default();
        self.changed();
    }
}
