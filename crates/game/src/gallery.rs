//! The pictures that a view names, for the window to fetch by their ids.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use gambade_content::{Picture, Sprite};
use gambade_render::named_picture;

/// It keeps no sprite alive. A copy is the same gallery, and may be used on any thread.
#[derive(Debug, Clone, Default)]
pub struct Gallery(Arc<Mutex<HashMap<u64, Weak<Sprite>>>>);

impl Gallery {
    /// No other sprite ever has this id, so a window's cache is never stale. `ID/N` is its frame N.
    pub(crate) fn id_of(&self, sprite: &Arc<Sprite>) -> String {
        let mut sprites = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if sprites.insert(sprite.serial(), Arc::downgrade(sprite)).is_none() {
            sprites.retain(|_, sprite| sprite.strong_count() > 0);
        }
        format!("sprite/{}", sprite.serial())
    }

    /// A picture of the menus, such as `ui/play`, or one that a view has named.
    pub fn picture(&self, id: &str) -> Option<Picture> {
        let Some(rest) = id.strip_prefix("sprite/") else { return named_picture(id) };
        let (serial, frame) = rest.split_once('/').unwrap_or((rest, "0"));
        let sprite =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).get(&serial.parse().ok()?)?.upgrade()?;
        Some(sprite.frame(frame.parse().ok()?).clone())
    }
}
