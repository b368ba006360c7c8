//! The menus' own pictures, which no pack changes. They are read the first time that one is asked for.

use std::sync::LazyLock;

use gambade_content::{Art, Picture, built_in};

static INTERFACE: LazyLock<Art> = LazyLock::new(|| {
    let mut art = Art::default();
    for (path, text) in built_in::interface_sheets() {
        art.add_sheet(path, text).expect("the shipped sheets are valid");
    }
    art
});

/// `SUBJECT/NAME`, or `diagram/CONTROL` for a pad with that control lit.
pub fn named_picture(id: &str) -> Option<Picture> {
    match id.split_once('/')? {
        ("diagram", control) => crate::pad_diagram::pad_diagram(control),
        (subject, name) => Some(INTERFACE.get(subject, name)?.frame(0).clone()),
    }
}

/// Whether the menus have such a picture.
pub fn has_picture(subject: &str, name: &str) -> bool {
    INTERFACE.get(subject, name).is_some()
}
