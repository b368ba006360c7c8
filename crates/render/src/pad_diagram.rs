//! A picture of a pad with one control lit, for teaching the game a pad.

use gambade_content::Picture;

use crate::named_picture;

/// Where each control is on the art's `pad/whole`: its left, top, width and height.
const CONTROLS: [(&str, [usize; 4]); 25] = [
    ("a", [52, 21, 4, 4]),
    ("b", [57, 16, 4, 4]),
    ("x", [47, 16, 4, 4]),
    ("y", [52, 11, 4, 4]),
    ("dpup", [10, 12, 4, 4]),
    ("dpdown", [10, 20, 4, 4]),
    ("dpleft", [6, 16, 4, 4]),
    ("dpright", [14, 16, 4, 4]),
    ("lefty-minus", [22, 22, 4, 2]),
    ("lefty-plus", [22, 30, 4, 2]),
    ("leftx-minus", [19, 25, 2, 4]),
    ("leftx-plus", [27, 25, 2, 4]),
    ("leftstick", [22, 25, 4, 4]),
    ("righty-minus", [40, 22, 4, 2]),
    ("righty-plus", [40, 30, 4, 2]),
    ("rightx-minus", [37, 25, 2, 4]),
    ("rightx-plus", [45, 25, 2, 4]),
    ("rightstick", [40, 25, 4, 4]),
    ("leftshoulder", [7, 4, 13, 2]),
    ("rightshoulder", [46, 4, 13, 2]),
    ("lefttrigger", [10, 0, 7, 3]),
    ("righttrigger", [49, 0, 7, 3]),
    ("back", [23, 13, 5, 2]),
    ("start", [38, 13, 5, 2]),
    ("guide", [31, 12, 4, 4]),
];
const LIT: u32 = 0xffff_df5e;

/// `control` is as SDL names it, with `-minus` or `-plus` after a stick's axis.
pub fn pad_diagram(control: &str) -> Option<Picture> {
    let (_, [left, top, width, height]) = CONTROLS.into_iter().find(|(name, _)| *name == control)?;
    let mut picture = named_picture("pad/whole")?;
    for row in picture.pixels.chunks_exact_mut(picture.width).skip(top).take(height) {
        row[left..left + width].fill(LIT);
    }
    Some(picture)
}
