//! The window's size and state, kept in `window.json` for the next launch.

use std::path::PathBuf;
use std::time::Duration;

use gambade_files::Problem;
use gambade_files::settings::{self, Document, boolean, whole_number};
use gambade_render::{HEIGHT, WIDTH};

const VERSION: u32 = 1;
/// A drag gives many sizes. Only one that has lasted this long is written.
const STILLNESS: Duration = Duration::from_secs(1);
const SMALLEST: [u32; 2] = [WIDTH as u32, HEIGHT as u32];
const LONGEST_SIDE: u32 = 32_767;
/// What is left above a window for its title.
const TITLE_BAR: u32 = 40;

/// In the desktop's units, which are pixels unless it scales.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WindowShape {
    /// Its width and height when it is neither maximized nor full screen.
    pub size: [u32; 2],
    /// Whether it is maximized.
    pub is_maximized: bool,
}

pub struct WindowMemory {
    path: PathBuf,
    shape: Option<WindowShape>,
    save_at: Option<Duration>,
}

impl WindowMemory {
    pub fn new(path: PathBuf) -> Self {
        Self { path, shape: None, save_at: None }
    }

    /// The shape to open with where the desktop has this much `room`, and what is wrong with the file.
    pub fn opening_shape(&mut self, room: [u32; 2]) -> (WindowShape, Vec<Problem>) {
        let room = [room[0], room[1].saturating_sub(TITLE_BAR)];
        let mut shape = WindowShape { size: first_size(room), is_maximized: false };
        let problems = match Document::read(&self.path).and_then(|file| file.up_to_version(VERSION)) {
            Ok(mut file) => {
                for (key, side) in ["width", "height"].into_iter().zip(&mut shape.size) {
                    file.load(key, side, |value| whole_number(value, 1..=LONGEST_SIDE));
                }
                file.load("maximized", &mut shape.is_maximized, boolean);
                file.expect_only("", &["version", "width", "height", "maximized"]);
                file.into_warnings()
            }
            Err(problem) if problem.is_absent() => Vec::new(),
            Err(problem) => vec![problem],
        };
        shape.size = [0, 1].map(|side| shape.size[side].min(room[side]).max(SMALLEST[side]));
        self.shape = Some(shape);
        (shape, problems)
    }

    pub fn note(&mut self, shape: WindowShape, now: Duration) {
        if self.shape.replace(shape) != Some(shape) {
            self.save_at = Some(now + STILLNESS);
        }
    }

    pub fn due(&self) -> Option<Duration> {
        self.save_at
    }

    /// Writes the shape if that is due by `now`.
    pub fn save(&mut self, now: Duration) -> Result<(), Problem> {
        let Some((_, shape)) = self.save_at.take_if(|due| *due <= now).zip(self.shape) else { return Ok(()) };
        settings::update(&self.path, Some(VERSION), |root| {
            root.insert("width".into(), shape.size[0].into());
            root.insert("height".into(), shape.size[1].into());
            root.insert("maximized".into(), shape.is_maximized.into());
        })
    }
}

/// A whole multiple of the picture, near three quarters of the room. At least twice the picture, if that fits.
fn first_size(room: [u32; 2]) -> [u32; 2] {
    let most = (room[0] as f32 / WIDTH as f32).min(room[1] as f32 / HEIGHT as f32);
    let zoom = (most * 0.75).floor().max(2.0).min(most);
    SMALLEST.map(|side| (side as f32 * zoom).round() as u32)
}
