//! Sorts levels into groups: one for each folder of the player's, and for each folder of a pack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_files::message;

use crate::format::one_line;
use crate::packs::LoadedPack;
use crate::services::{Services, levels};

/// It has at least one level.
pub struct Group {
    pub title: String,
    /// The one that its levels are played in.
    pub pack: Arc<LoadedPack>,
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub struct Item {
    /// Its control's.
    pub id: String,
    pub name: String,
    /// Its file, or its id in the pack.
    pub path: PathBuf,
}

/// Those that need no other pack to be read.
pub fn at_hand(services: &Services) -> Vec<Group> {
    let (current, adventure) = (services.pack(), &services.packs.adventure);
    let mut groups = if current.is_the_adventure() { Vec::new() } else { of_pack(current, services) };
    groups.extend(of_player(services));
    groups.extend(of_pack(adventure, services));
    groups
}

fn of_player(services: &Services) -> Vec<Group> {
    let root = services.folder.levels().canonicalize().ok();
    let item = |path: PathBuf| {
        let folder = path.parent().unwrap_or(&path);
        let title = match root.as_ref().and_then(|root| folder.strip_prefix(root).ok()) {
            Some(inside) => titled(&services.text("levels-own"), inside, services),
            None => one_line(&folder.to_string_lossy()),
        };
        let id = format!("levels/{}", path.to_string_lossy().trim_start_matches('/'));
        (title, Item { id, name: one_line(&path.file_stem().unwrap_or_default().to_string_lossy()), path })
    };
    grouped(&services.packs.adventure, levels::own(&services.folder).into_iter().map(item))
}

/// Its chapters stay together, in their order, whatever their folders.
pub fn of_pack(pack: &Arc<LoadedPack>, services: &Services) -> Vec<Group> {
    let messages = pack.texts.localizer(services.translations().tag());
    let say = |text: &str| one_line(&services.translations().shared_content(&messages.get(text)));
    let prefix = pack.own_id().map(|id| format!("{id}/")).unwrap_or_default();
    let items = pack.free_levels().enumerate().map(|(index, level)| {
        let folder = Path::new(&level.file.name).parent().filter(|_| index >= pack.heading.chapters);
        let inside: PathBuf = folder.iter().flat_map(|folder| folder.iter().skip(1)).collect();
        let item = Item {
            id: format!("levels/{prefix}{}", level.id),
            name: say(&level.title),
            path: (&level.id).into(),
        };
        (titled(&say(&pack.heading.title), &inside, services), item)
    });
    grouped(pack, items)
}

fn titled(owner: &str, folder: &Path, services: &Services) -> String {
    match one_line(&folder.to_string_lossy()) {
        folder if folder.is_empty() => owner.to_owned(),
        folder => services.say(message!("levels-folder", owner = owner, folder = folder)),
    }
}

/// In the order in which their titles first come.
fn grouped(pack: &Arc<LoadedPack>, items: impl Iterator<Item = (String, Item)>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for (title, item) in items {
        match groups.iter_mut().rfind(|group| group.title == title) {
            Some(group) => group.items.push(item),
            None => groups.push(Group { title, pack: pack.clone(), items: vec![item] }),
        }
    }
    groups
}
