//! All of one player's bindings, and their file.

use std::path::Path;

use gambade_files::settings::{self, Document, JsonObject};
use gambade_files::{Message, Problem, message};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{Action, Binding, Bindings, Button, Context, Key, PadControl, Policy};

/// The most bindings that a file may give one action in one context.
const MOST_BINDINGS: usize = 32;

/// All of one player's contexts, with their bindings. A [`Context`] converts into a map of one.
///
/// Its file has a section for each context and an entry for each action, with one [`Binding`] or a list of them:
///
/// ```json
/// { "play": { "walk": ["wasd", "left-stick"], "fire": "mouse:left" } }
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct ActionMap<A> {
    pub(crate) contexts: Vec<Context<A>>,
}

impl<A: Action> ActionMap<A> {
    /// A player starts with the first of them on their stack.
    ///
    /// # Panics
    /// If two have the same name.
    pub fn new(contexts: impl IntoIterator<Item = Context<A>>) -> Self {
        let map = Self { contexts: contexts.into_iter().collect() };
        for (index, context) in map.contexts.iter().enumerate() {
            assert!(map.index_of(context.name) == index, "two contexts are named {:?}", context.name);
        }
        map
    }

    /// In the order in which they were given.
    pub fn contexts(&self) -> &[Context<A>] {
        &self.contexts
    }

    /// # Panics
    /// If none has this name.
    #[track_caller]
    pub fn context(&self, name: &str) -> &Context<A> {
        &self.contexts[self.index_of(name)]
    }

    /// To remap it. A player takes the change through [`Player::set_map`](crate::Player::set_map).
    ///
    /// # Panics
    /// If none has this name.
    #[track_caller]
    pub fn context_mut(&mut self, name: &str) -> &mut Context<A> {
        let index = self.index_of(name);
        &mut self.contexts[index]
    }

    #[track_caller]
    pub(crate) fn index_of(&self, name: &str) -> usize {
        match self.contexts.iter().position(|context| context.name == name) {
            Some(index) => index,
            None => panic!("no context is named {name:?}"),
        }
    }

    /// Takes each good entry of the file at `path`, and returns what is wrong with the others, which stay as they
    /// are. A file that is not there changes nothing. An entry that takes another action's button is loaded, and
    /// reported unless the policy is to share.
    ///
    /// [`Localizer::describe`](crate::Localizer::describe) puts a problem into words, with the entry's name.
    #[must_use = "a player should be told what is wrong with their file"]
    pub fn load(&mut self, path: impl AsRef<Path>, policy: &Policy) -> Vec<Problem> {
        Document::read(path.as_ref()).map_or_else(|problem| vec![problem], |file| self.overlay(file, policy))
    }

    /// As [`Self::load`], from JSON that the game keeps elsewhere. `name` stands for the file in the problems.
    #[must_use = "a player should be told what is wrong with their file"]
    pub fn load_str(&mut self, name: &str, json: &str, policy: &Policy) -> Vec<Problem> {
        Document::parse(Path::new(name), json)
            .map_or_else(|problem| vec![problem], |file| self.overlay(file, policy))
    }

    fn overlay(&mut self, mut file: Document, policy: &Policy) -> Vec<Problem> {
        file.expect_only("", &self.contexts.iter().map(Context::name).collect::<Vec<_>>());
        let names: Vec<&str> = A::ALL.iter().map(|action| action.name()).collect();
        for context in &mut self.contexts {
            let (defaults, mut section) = (context.clone(), file.section(context.name));
            section.expect_only(&names);
            for &action in A::ALL {
                let own: Vec<Binding> = defaults.bindings(action).cloned().collect();
                if let Some(bindings) = section.read(action.name(), |entry| read_entry(entry, &own, policy)) {
                    context.set_bindings(action, bindings);
                }
            }
            for &action in
                A::ALL.iter().filter(|&&action| !context.bindings(action).eq(defaults.bindings(action)))
            {
                let is_new = |conflict: &(Button, A)| defaults.conflict(action, policy) != Some(*conflict);
                if let Some((button, other)) = context.conflict(action, policy).filter(is_new) {
                    let cause = message!("binding-shared", value = button.to_string(), other = other.name());
                    file.warn(&format!("{}.{}", context.name, action.name()), cause);
                }
            }
        }
        file.into_warnings()
    }

    /// Writes the entries that differ from `defaults` into the file at `path`, atomically, and takes out those that
    /// do not. Whatever else the file holds stays, mistyped entries too. A file that is not JSON is first copied
    /// to `NAME.broken-1`.
    pub fn save(&self, path: impl AsRef<Path>, defaults: &Self) -> Result<(), Problem> {
        settings::update(path.as_ref(), None, |root| {
            for context in &self.contexts {
                let default = defaults.contexts.iter().find(|default| default.name == context.name);
                let section = settings::section(root, context.name);
                for &action in A::ALL {
                    if default.is_some_and(|default| default.bindings(action).eq(context.bindings(action))) {
                        let is_sound = |entry: &Value| read_entry(entry, &[], &Policy::default()).is_ok();
                        if section.get(action.name()).is_some_and(is_sound) {
                            section.shift_remove(action.name());
                        }
                    } else {
                        section.insert(action.name().to_owned(), write_entry(context, action));
                    }
                }
            }
        })
    }
}

/// An entry may keep a reserved button that the game gave it, and no other.
fn read_entry(entry: &Value, defaults: &[Binding], policy: &Policy) -> Result<Vec<Binding>, Message> {
    let values = entry.as_array().map_or(std::slice::from_ref(entry), Vec::as_slice);
    if values.len() > MOST_BINDINGS {
        return Err(message!("binding-too-many", count = values.len(), most = MOST_BINDINGS));
    }
    let bindings = values.iter().map(Binding::read).collect::<Result<Vec<_>, _>>()?;
    let reserved = |bindings: &[Binding]| -> Vec<Button> {
        let buttons =
            bindings.iter().flat_map(|binding| binding.source.buttons().iter().chain(&binding.with));
        buttons.copied().filter(|&button| policy.is_reserved(button)).collect()
    };
    let (given, own) = (reserved(&bindings), reserved(defaults));
    if let Some(button) = given.iter().find(|button| !own.contains(button)) {
        return Err(message!("binding-reserved", value = button.to_string()));
    }
    match own.iter().find(|button| !given.contains(button)) {
        Some(button) => Err(message!("binding-must-stay", value = button.to_string())),
        None => Ok(bindings),
    }
}

fn write_entry<A: Action>(context: &Context<A>, action: A) -> Value {
    let mut bindings: Vec<Value> = context.bindings(action).map(Binding::write).collect();
    if bindings.len() == 1 { bindings.remove(0) } else { bindings.into() }
}

/// Every entry that has a binding, as [`ActionMap::load_str`] reads them.
impl<A: Action> Serialize for ActionMap<A> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let section = |context: &Context<A>| -> JsonObject {
            let bound = A::ALL.iter().filter(|&&action| context.bindings(action).next().is_some());
            bound.map(|&action| (action.name().to_owned(), write_entry(context, action))).collect()
        };
        to.collect_map(self.contexts.iter().map(|context| (context.name, section(context))))
    }
}

impl<A: Action> From<Context<A>> for ActionMap<A> {
    fn from(context: Context<A>) -> Self {
        Self::new([context])
    }
}

impl<A: Action> Context<A> {
    /// Adds plain bindings, for a game that has outgrown [`Controls`](crate::Controls).
    pub fn bind_plain(self, keys: &Bindings<A, Key>, pads: &Bindings<A, PadControl>) -> Self {
        let of = |&action: &A| {
            let pads = pads.of(action).iter().map(|&control| Button::from(control));
            keys.of(action).iter().map(|&key| key.into()).chain(pads).map(move |button| (action, button))
        };
        self.bind_all(A::ALL.iter().flat_map(of))
    }
}
