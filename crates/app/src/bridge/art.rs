//! Hands the game's pictures to QML's `image://art/`, and enlarges the window's.

use std::sync::OnceLock;

use gambade_game::Gallery;
use gambade_render::enlarge;

/// Qt builds its image provider apart from the shell, so the game's gallery waits for it here.
static GALLERY: OnceLock<Gallery> = OnceLock::new();

pub fn serve(gallery: Gallery) {
    _ = GALLERY.set(gallery);
}

#[cxx_qt::bridge]
mod ffi {
    struct ArtPicture {
        width: usize,
        pixels: Vec<u32>,
    }

    extern "Rust" {
        #[cxx_name = "artPicture"]
        fn art_picture(id: &str) -> ArtPicture;
        fn enlarge(source: &[u32], source_width: usize, target: &mut [u32], target_width: usize);
    }
}

fn art_picture(id: &str) -> ffi::ArtPicture {
    let picture = GALLERY.get().and_then(|gallery| gallery.picture(id)).unwrap_or_default();
    ffi::ArtPicture { width: picture.width, pixels: picture.pixels }
}
