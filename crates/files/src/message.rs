//! Something to tell the user, not yet in any language.

/// A message's id and its arguments. Build one with [`message!`](crate::message).
#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    /// The id to look up in a language's files.
    pub id: String,
    /// The values that the translation may name.
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// Adds the one of `names` that `wrong` may be a slip for, which [`Problem`](crate::Problem) then offers.
    pub fn suggesting<'a>(mut self, wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        // Comparing takes time in proportion to both lengths.
        let fold = |name: &str| format!("{name:.100}").to_lowercase();
        let wrong = fold(wrong);
        let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&wrong, &fold(name));
        let near =
            names.into_iter().map(|name| (likeness(name), name)).filter(|(likeness, _)| *likeness > 0.55);
        let nearest = near.reduce(|best, other| if other.0 > best.0 { other } else { best });
        self.arguments.extend(nearest.map(|(_, name)| ("nearest", name.into())));
        self
    }

    /// The name that it suggests, or that a message inside it does.
    pub fn suggestion(&self) -> Option<&str> {
        self.arguments.iter().find_map(|argument| match argument {
            ("nearest", Argument::Text(name)) => Some(name.as_str()),
            (_, Argument::Message(inner)) => inner.suggestion(),
            _ => None,
        })
    }
}

/// A value inside a [`Message`].
#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    /// Shown as it is.
    Text(String),
    /// Chooses plural forms.
    Number(f64),
    /// Translated in its turn.
    Message(Message),
}

/// Builds a [`Message`]: `message!("file-too-large", limit = 64)`.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message {
            id: ::std::string::String::from($id),
            arguments: ::std::vec![$((stringify!($name), $crate::Argument::from($value))),*],
        }
    };
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! arguments_from {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        })*
        $(impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })*
    };
}
arguments_from!(text: String, &String, &str; numbers: u8, u16, u32, u64, usize, i32, i64, f64);

#[cfg(test)]
mod tests {
    #[test]
    fn a_slip_gets_the_nearest_name_and_a_stranger_none() {
        let check = |wrong, expected| {
            let cause = message!("problem-suggestion")
                .suggesting(wrong, ["slime", "slimes", "goblin", "art/owl.png"]);
            assert_eq!(message!("problem-suggestion", cause = cause).suggestion(), expected);
        };
        check("silme", Some("slime"));
        check("Slimes", Some("slimes"));
        check("owl.png", Some("art/owl.png"));
        check("dragon", None);
    }
}
