//! The art and the themes that battle files may name.

use gambade_files::message;

use super::entry::{Entry, Read};
use crate::{Art, built_in};

pub enum Looks<'a> {
    Of {
        art: &'a Art,
        themes: &'a [String],
    },
    /// In a replay, which may name those of a pack that is not here.
    Unknown,
}

/// The subject in the art that a creature's `art` stands for. A pack adds its pictures under these.
pub fn figure_subject(id: &str, art: &Entry<'_>) -> Read<String> {
    match art.child("picture") {
        Some(picture) => Ok(format!("{}#{id}", picture.word()?)),
        None if art.value().is_object() => Err(art.fault(message!("rules-missing", name = "picture"))),
        None => art.word(),
    }
}

impl Looks<'_> {
    pub fn figure(&self, id: &str, entry: &Entry<'_>) -> Read<String> {
        let subject = figure_subject(id, entry)?;
        match self {
            Self::Of { art, .. } if art.get(&subject, "idle").is_none() => one_of(entry, art.figures()),
            _ => Ok(subject),
        }
    }

    pub fn effect(&self, entry: &Entry<'_>) -> Read<String> {
        let name = entry.word()?;
        match self {
            Self::Of { art, .. } if art.get("effect", &name).is_none() => {
                one_of(entry, art.sprites_of("effect").map(|(name, _)| name))
            }
            _ => Ok(name),
        }
    }

    pub fn theme(&self, entry: Option<Entry<'_>>) -> Read<String> {
        match (self, entry) {
            (Self::Of { themes, .. }, Some(entry)) => one_of(&entry, themes.iter().map(String::as_str)),
            (Self::Of { themes, .. }, None) => Ok(themes[0].clone()),
            (Self::Unknown, Some(entry)) => entry.word(),
            (Self::Unknown, None) => Ok(built_in::themes()[0].clone()),
        }
    }
}

fn one_of<'a>(entry: &Entry<'_>, names: impl Iterator<Item = &'a str>) -> Read<String> {
    if entry.value().is_object() || entry.word()?.ends_with(".png") {
        return Err(entry.fault(message!("rules-picture-outside-pack")));
    }
    // A pack's pictures go by their files, and are no names to offer.
    let mut names: Vec<(&str, &str)> =
        names.filter(|name| !name.contains('.')).map(|name| (name, name)).collect();
    names.sort_unstable();
    entry.choice(&names).map(str::to_owned)
}
