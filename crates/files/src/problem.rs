//! What is wrong with a file, and where.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::{Message, message};

/// A fault in a file: an error, or a warning when the rest of the file could still be used.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// The file at fault.
    pub file: PathBuf,
    /// Where in it.
    pub place: Place,
    /// Why.
    pub cause: Message,
}

/// A part of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    /// All of it.
    Whole,
    /// A line and a column, counted from 1.
    Text(usize, usize),
    /// A path of keys, such as `jeu.sauter`.
    Field(String),
}

impl Problem {
    /// A fault of the file as a whole.
    pub fn new(file: &Path, cause: Message) -> Self {
        Self { file: file.to_owned(), place: Place::Whole, cause }
    }

    /// A fault of one field, or of the whole file if the field's path is empty.
    pub fn in_field(file: &Path, field: impl Into<String>, cause: Message) -> Self {
        let (field, whole) = (field.into(), Self::new(file, cause));
        if field.is_empty() { whole } else { Self { place: Place::Field(field), ..whole } }
    }

    /// The system could not read the file.
    pub fn unreadable(file: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(file, message!("file-absent")),
            _ => Self::new(file, message!("file-unreadable", reason = error.to_string())),
        }
    }

    /// The system could not write, move or delete the file.
    pub fn unwritable(file: &Path, error: &io::Error) -> Self {
        Self::new(file, message!("file-unwritable", reason = error.to_string()))
    }

    /// Whether the file is simply not there.
    pub fn is_absent(&self) -> bool {
        self.cause.id == "file-absent"
    }

    /// Whether a later release wrote the file, so that it must be left as it is.
    pub fn is_too_new(&self) -> bool {
        ["file-too-new", "replay-newer-rules"].contains(&self.cause.id.as_str())
    }

    /// The cause, followed by the name that was probably meant, if there is one.
    pub fn cause_with_suggestion(&self) -> Message {
        match self.cause.suggestion() {
            Some(name) => message!("problem-suggestion", cause = self.cause.clone(), name = name),
            None => self.cause.clone(),
        }
    }

    /// The file, the place and the cause as one message.
    pub fn message(&self) -> Message {
        let (file, cause) = (self.file.display().to_string(), self.cause_with_suggestion());
        match &self.place {
            Place::Whole => message!("problem", file = file, cause = cause),
            Place::Text(line, column) => {
                message!("problem-in-text", file = file, line = *line, column = *column, cause = cause)
            }
            Place::Field(field) => message!("problem-in-field", file = file, field = field, cause = cause),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {:?}: {} {:?}", self.file.display(), self.place, self.cause.id, self.cause.arguments)
    }
}

impl std::error::Error for Problem {}
