//! Something to tell the user, not yet in any language.

/// A message's id and its arguments. Build one with [`message!`](crate::message).
#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    /// The id to look up in a language's files.
    pub id: String,
    /// The values that the translation may name.
    pub arguments: Vec<(&'static str, Argument)>,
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
