//! What a screen says and offers.

use super::{Caption, Control, ControlId};

/// Focus goes down the rows, then to the footer, then round to the tabs.
#[derive(Debug, Clone, PartialEq)]
pub struct Page<C = ()> {
    pub title: String,
    pub lines: Vec<String>,
    pub rows: Vec<Row<C>>,
    pub footer: Row<C>,
    pub tabs: Row<C>,
    /// For the pointer alone, as keys and pads have Back. Focus never goes there.
    pub corner: Option<Control<C>>,
    /// Which keys do what.
    pub hints: Caption,
    /// What the last command came to.
    pub status: String,
    /// Whether up and down go round at the ends.
    pub wraps: bool,
    /// Whether the keys for tabs leap over many rows instead.
    pub is_long: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row<C = ()> {
    pub label: String,
    pub controls: Vec<Control<C>>,
    /// Shown, over `help`, while the row has focus.
    pub help_title: String,
    pub help: String,
    pub region: Region,
}

/// Where a row goes on a page that has several panels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Main,
    Toolbar,
    Tools,
    Palette,
    PanelTabs,
    Properties,
    Layers,
    LayerButtons,
    Actions,
}

impl<C> Default for Page<C> {
    fn default() -> Self {
        Self {
            title: String::new(),
            lines: Vec::new(),
            rows: Vec::new(),
            footer: Row::default(),
            tabs: Row::default(),
            corner: None,
            hints: Caption::default(),
            status: String::new(),
            wraps: true,
            is_long: false,
        }
    }
}

impl<C> Page<C> {
    /// Those that focus can reach, in its order.
    pub(super) fn all_rows(&self) -> impl Iterator<Item = &Row<C>> {
        self.rows.iter().chain([&self.footer, &self.tabs]).filter(|row| !row.controls.is_empty())
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control<C>> {
        self.all_rows().flat_map(|row| &row.controls)
    }

    /// The corner's too.
    pub fn control(&self, id: &ControlId) -> Option<&Control<C>> {
        self.controls().chain(&self.corner).find(|control| control.id == *id)
    }

    pub fn row_of(&self, id: &ControlId) -> Option<&Row<C>> {
        self.all_rows().find(|row| row.has(id))
    }

    pub(crate) fn without_commands(&self) -> Page {
        Page {
            title: self.title.clone(),
            lines: self.lines.clone(),
            rows: self.rows.iter().map(Row::without_commands).collect(),
            footer: self.footer.without_commands(),
            tabs: self.tabs.without_commands(),
            corner: self.corner.as_ref().map(Control::without_commands),
            hints: self.hints.clone(),
            status: self.status.clone(),
            wraps: self.wraps,
            is_long: self.is_long,
        }
    }
}

impl<C> Row<C> {
    pub(crate) fn new(controls: impl IntoIterator<Item = Control<C>>) -> Self {
        Self { controls: controls.into_iter().collect(), ..Self::default() }
    }

    /// A title over the rows that follow. Focus passes over it.
    pub(crate) fn heading(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    /// A row for each control.
    pub(crate) fn column(controls: impl IntoIterator<Item = Control<C>>) -> Vec<Self> {
        controls.into_iter().map(Self::from).collect()
    }

    pub fn has(&self, id: &ControlId) -> bool {
        self.controls.iter().any(|control| control.id == *id)
    }

    fn without_commands(&self) -> Row {
        Row {
            label: self.label.clone(),
            controls: self.controls.iter().map(Control::without_commands).collect(),
            help_title: self.help_title.clone(),
            help: self.help.clone(),
            region: self.region,
        }
    }
}

impl<C> Default for Row<C> {
    fn default() -> Self {
        Self {
            label: String::new(),
            controls: Vec::new(),
            help_title: String::new(),
            help: String::new(),
            region: Region::Main,
        }
    }
}

impl<C> From<Control<C>> for Row<C> {
    fn from(control: Control<C>) -> Self {
        Self::new([control])
    }
}
