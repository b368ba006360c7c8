//! Bindings as one section of a settings file.

use gambade_files::settings::{Document, JsonObject, boolean, quote, whole_number, word};
use gambade_files::{Message, message};
use serde_json::{Value, json};

use super::{Bindings, SLOTS};
use crate::{Action, Chord, Key, Layout, Modifiers, PadControl};

/// Something that an action can be bound to.
pub trait Control: Copy + Eq {
    /// Whether menus need it, so that it cannot be bound.
    fn is_reserved(self) -> bool;

    /// Reads one binding. `default` is the action's first default, where it has one.
    fn read(value: &Value, default: Option<Self>) -> Result<Self, Message>;

    /// Writes one binding: in the shortest form that `read` gives back with this `default`.
    fn write(self, default: Option<Self>) -> Value;
}

impl Control for Key {
    fn is_reserved(self) -> bool {
        matches!(self, Self::ESCAPE | Self::ENTER | Self::UNKNOWN)
    }

    fn read(value: &Value, _: Option<Self>) -> Result<Self, Message> {
        let key = Self(whole_number(value, 1..=254)? as u8);
        if Layout::could_have(key) { Ok(key) } else { Err(message!("binding-no-such-key", code = key.0)) }
    }

    fn write(self, _: Option<Self>) -> Value {
        self.0.into()
    }
}

impl Control for Chord {
    fn is_reserved(self) -> bool {
        self.key.is_reserved() || self.key.is_modifier()
    }

    fn read(value: &Value, default: Option<Self>) -> Result<Self, Message> {
        let Value::Object(fields) = value else {
            let modifiers = default.map(|chord| chord.modifiers).unwrap_or_default();
            return Ok(Self { key: Key::read(value, None)?, modifiers });
        };
        let all_known = fields.keys().all(|field| ["touche", "ctrl", "maj", "alt"].contains(&field.as_str()));
        let Some(key) = fields.get("touche").filter(|_| all_known) else {
            return Err(message!("binding-not-a-chord", value = quote(value)));
        };
        let held = |name| fields.get(name).map_or(Ok(false), boolean);
        let modifiers = Modifiers { shift: held("maj")?, ctrl: held("ctrl")?, alt: held("alt")? };
        Ok(Self { key: Key::read(key, None)?, modifiers })
    }

    fn write(self, default: Option<Self>) -> Value {
        let Modifiers { shift, ctrl, alt } = self.modifiers;
        match default {
            Some(default) if default.modifiers == self.modifiers => self.key.write(None),
            _ => json!({"touche": self.key.0, "ctrl": ctrl, "maj": shift, "alt": alt}),
        }
    }
}

impl Control for PadControl {
    /// Guide belongs to the system.
    fn is_reserved(self) -> bool {
        matches!(self, Self::B | Self::START | Self::GUIDE)
    }

    fn read(value: &Value, _: Option<Self>) -> Result<Self, Message> {
        let name = word(value).unwrap_or_default();
        let named = Self::NAMED.iter().find(|(_, known)| *known == name).map(|(control, _)| *control);
        let numbered = || Self::numbered(name.strip_prefix("bouton-")?.parse().ok()?);
        named.or_else(numbered).ok_or_else(|| {
            let free =
                Self::NAMED.iter().filter(|(control, _)| !control.is_reserved()).map(|(_, name)| *name);
            let choices: Vec<&str> = free.chain(["bouton-N"]).collect();
            message!("value-not-a-choice", value = quote(value), choices = choices.join(", "))
        })
    }

    fn write(self, _: Option<Self>) -> Value {
        self.name().into()
    }
}

fn read_entry<C: Control>(entry: &Value, default: Option<C>, fewest: usize) -> Result<Vec<C>, Message> {
    let values = entry.as_array().map_or(std::slice::from_ref(entry), Vec::as_slice);
    if !(fewest..=SLOTS).contains(&values.len()) {
        return Err(message!("binding-count", count = values.len(), most = SLOTS));
    }
    let read = |value| match C::read(value, default)? {
        control if control.is_reserved() => Err(message!("binding-reserved", value = quote(value))),
        control => Ok(control),
    };
    values.iter().map(read).collect()
}

impl<A: Action, C: Control> Bindings<A, C> {
    /// Reads a section that must be complete and faultless, such as a game's shipped defaults.
    pub fn read_whole(document: &Document, section: &str) -> Option<Self> {
        let mut pairs = Vec::new();
        for &action in A::ALL {
            let controls =
                read_entry(document.get(&format!("{section}.{}", action.name()))?, None, 1).ok()?;
            pairs.extend(controls.into_iter().map(|control| (action, control)));
        }
        Self::new(pairs).ok()
    }

    /// The bindings that `section` results in, with these as the defaults. Warnings go to the document.
    pub fn overlaid(&self, document: &mut Document, section: &str) -> Self {
        document.expect_only(section, &A::ALL.iter().map(|action| action.name()).collect::<Vec<_>>());
        let field = |action: A| format!("{section}.{}", action.name());
        let mut loaded = Self::empty(&self.optional);
        for &action in A::ALL {
            let mut claimed = Vec::new();
            document.load(&field(action), &mut claimed, |entry| {
                read_entry(entry, Some(self.of(action)[0]), self.fewest(action))
            });
            for control in claimed {
                match loaded.action_of(control) {
                    None => loaded.controls[action.index()].push(control),
                    Some(holder) if holder == action => {}
                    Some(holder) => {
                        let value = quote(&control.write(None));
                        document.warn(
                            &field(action),
                            message!("binding-taken", value = value, by = field(holder)),
                        );
                    }
                }
            }
        }
        let is_meant =
            |action: A| self.fewest(action) == 0 && document.get(&field(action)) == Some(&json!([]));
        for action in loaded.unbound().into_iter().filter(|&action| !is_meant(action)) {
            let free = self.of(action).iter().copied().filter(|&default| loaded.action_of(default).is_none());
            loaded.controls[action.index()] = free.collect();
        }
        for action in loaded.unbound().into_iter().filter(|&action| self.fewest(action) > 0) {
            let control = loaded.freed_default(self, action).unwrap_or_else(|| {
                let (holder, control) = loaded.spare_for(self, action);
                loaded.controls[holder.index()].retain(|held| *held != control);
                let value = quote(&control.write(None));
                document
                    .warn(&field(holder), message!("binding-given-back", value = value, to = field(action)));
                control
            });
            loaded.controls[action.index()].push(control);
        }
        loaded
    }

    fn unbound(&self) -> Vec<A> {
        A::ALL.iter().copied().filter(|&action| self.of(action).is_empty()).collect()
    }

    /// The action that took `action`'s default, the one that took that one's, and so on, each with what it took.
    fn takers<'a>(&'a self, defaults: &'a Self, action: A) -> impl Iterator<Item = (A, C)> + 'a {
        let taker = |action: A| Some((self.action_of(defaults.of(action)[0])?, defaults.of(action)[0]));
        std::iter::successors(taker(action), move |&(action, _)| taker(action)).take(A::ALL.len())
    }

    fn freed_default(&self, defaults: &Self, action: A) -> Option<C> {
        let mut given_up = self.takers(defaults, action).flat_map(|(taker, _)| defaults.of(taker));
        given_up.find(|&&control| self.action_of(control).is_none()).copied()
    }

    /// With no default freed, the takers go round in a circle, and the one at which it closes holds two controls.
    fn spare_for(&self, defaults: &Self, action: A) -> (A, C) {
        let spare = self.takers(defaults, action).find(|&(taker, _)| self.of(taker).len() > 1);
        spare.expect("the circle does not pass through an action that holds nothing")
    }

    /// Writes every entry into `section`, in its shortest form. Keys that are no action's stay.
    pub fn write(&self, defaults: &Self, section: &mut JsonObject) {
        for &action in A::ALL {
            let write = |control: &C| control.write(Some(defaults.of(action)[0]));
            let entry = match self.of(action) {
                [only] => write(only),
                several => several.iter().map(write).collect(),
            };
            section.insert(action.name().to_owned(), entry);
        }
    }

    /// Every entry as a list, and every binding in its full form.
    pub fn to_full_json(&self) -> Value {
        let list = |action: A| self.of(action).iter().map(|control| control.write(None)).collect::<Value>();
        A::ALL.iter().map(|&action| (action.name(), list(action))).collect()
    }
}
