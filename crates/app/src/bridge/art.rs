//! Hands the game's pictures to QML's `image://art/`, and enlarges the window's.

use gambade_render::enlarge;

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
    let picture = gambade_render::named_picture(id).unwrap_or_default();
    ffi::ArtPicture { width: picture.width, pixels: picture.pixels }
}
