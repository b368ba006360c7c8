//! A page of controls, and how focus moves over it. A page is built afresh whenever it is shown.

use gambade_hmi::MenuAction;
use serde::Serialize;

use crate::game::Command;
use crate::words::Caption;

/// How a control is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Button,
    Tab,
    Toggle,
    /// Left and right change its value.
    Stepper,
    /// Opens a drop-down list.
    List,
    /// A line being typed. Its text is before the caret, and its note after.
    Field,
    /// Holds a binding.
    Slot,
}

#[derive(Debug, Clone, Serialize)]
pub struct Control {
    pub id: String,
    pub text: String,
    pub kind: Kind,
    /// A toggle that is on, the current tab or choice, a slot that is capturing.
    pub on: bool,
    /// An empty slot, or a choice that cannot be taken now.
    pub faint: bool,
    /// How far along its scale a stepper is, from 0 to 1, if the scale has ends.
    pub fill: Option<f32>,
    pub clearable: bool,
    /// Said at its right, such as a cost.
    pub note: String,
    /// The address of a picture that stands for its text.
    pub picture: String,
    /// Said while it has focus, where a whole row's help would not do.
    #[serde(skip)]
    pub tip: String,
    #[serde(skip)]
    pub command: Command,
}

impl Control {
    pub fn new(kind: Kind, id: impl Into<String>, text: String, command: Command) -> Self {
        let (on, faint, fill, clearable, note, picture, tip) = Default::default();
        Self { id: id.into(), text, kind, on, faint, fill, clearable, note, picture, tip, command }
    }
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Row {
    pub label: String,
    pub controls: Vec<Control>,
    /// Shown while the row has focus.
    #[serde(skip)]
    pub help: String,
}

impl From<Control> for Row {
    fn from(control: Control) -> Self {
        Self { controls: vec![control], ..Self::default() }
    }
}

/// Focus goes down the rows, then to the footer, then round to the tabs.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Page {
    pub title: String,
    pub lines: Vec<String>,
    pub rows: Vec<Row>,
    pub footer: Row,
    pub tabs: Row,
    /// For the mouse alone, which has no other way to pause. Focus never goes there.
    pub corner: Option<Control>,
    /// Which keys do what.
    pub hints: Caption,
    /// Whether up and down stop at the ends.
    #[serde(skip)]
    pub bounded: bool,
}

impl Page {
    fn all_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().chain([&self.footer, &self.tabs]).filter(|row| !row.controls.is_empty())
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.all_rows().flat_map(|row| &row.controls)
    }

    pub fn control(&self, id: &str) -> Option<&Control> {
        self.controls().find(|control| control.id == id)
    }

    pub fn row_of(&self, id: &str) -> Option<&Row> {
        self.all_rows().find(|row| row.controls.iter().any(|control| control.id == id))
    }

    /// The control that a move leads to from `id`.
    pub fn neighbour(&self, id: &str, action: MenuAction) -> Option<&Control> {
        let rows: Vec<&Row> = self.all_rows().collect();
        let place = |row: &Row| row.controls.iter().position(|control| control.id == id);
        let (row, column) = rows.iter().enumerate().find_map(|(rank, row)| Some((rank, place(row)?)))?;
        let step = |rank: usize, count: usize, forward: bool| match forward {
            true => (rank + 1 < count || !self.bounded).then_some((rank + 1) % count),
            false => (rank > 0 || !self.bounded).then_some((rank + count - 1) % count),
        };
        match action {
            MenuAction::Left => rows[row].controls.get(column.checked_sub(1)?),
            MenuAction::Right => rows[row].controls.get(column + 1),
            MenuAction::Up | MenuAction::Down => {
                let next = &rows[step(row, rows.len(), action == MenuAction::Down)?].controls;
                let column = if rows[row].controls[column].kind == Kind::Tab { 0 } else { column };
                let current_tab = next.iter().find(|control| control.kind == Kind::Tab && control.on);
                current_tab.or(next.get(column)).or(next.last())
            }
            MenuAction::Next | MenuAction::Previous => {
                let rank = self.controls().position(|control| control.id == id)?;
                self.controls().nth(step(rank, self.controls().count(), action == MenuAction::Next)?)
            }
            _ => None,
        }
    }
}

/// Which rows of a long page are on screen.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Scroll {
    pub first: usize,
    pub shown: usize,
    pub total: usize,
}

impl Scroll {
    /// Moves as little as it takes to show the focused row, and cuts the other rows from the page.
    pub fn cut(&mut self, page: &mut Page, focus: &str, room: usize) {
        (self.total, self.shown) = (page.rows.len(), room.min(page.rows.len()));
        if let Some(row) =
            page.rows.iter().position(|row| row.controls.iter().any(|control| control.id == focus))
        {
            self.first = self.first.clamp((row + 1).saturating_sub(room), row);
        }
        self.first = self.first.min(self.total - self.shown);
        page.rows = page.rows.drain(self.first..self.first + self.shown).collect();
    }
}
