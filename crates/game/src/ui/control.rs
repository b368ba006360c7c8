//! One control: how it looks, and what its screen is told when it is used.

/// Such as `menu/play`. Traces hold these, so a released one never changes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ControlId(String);

impl ControlId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<T: Into<String>> From<T> for ControlId {
    fn from(id: T) -> Self {
        Self(id.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ControlKind {
    Button,
    Tab,
    Switch,
    /// Left and right go through its values.
    Stepper,
    /// A stepper on a scale of numbers.
    Slider,
    /// Opens a list of choices.
    DropDown,
    /// One line of text.
    Field,
    /// Several.
    TextArea,
    /// Holds a key or a button.
    Binding,
}

/// What is asked of a control.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Press,
    Less,
    More,
    Clear,
    /// A slider's stop.
    Stop(usize),
}

/// `C` is its screen's command.
#[derive(Debug, Clone, PartialEq)]
pub struct Control<C = ()> {
    pub id: ControlId,
    pub kind: ControlKind,
    pub text: String,
    /// Said at its right, such as a cost.
    pub note: String,
    /// The id of a picture of the art.
    pub icon: String,
    pub tooltip: String,
    /// A switch that is on, or the current tab or choice.
    pub is_checked: bool,
    /// An empty binding, or a choice that cannot be taken now. It can still be pressed, to hear why.
    pub is_faint: bool,
    pub command: C,
    pub less: Option<C>,
    pub more: Option<C>,
    pub clear: Option<C>,
    /// The command for each stop of its scale, if that has ends.
    pub stops: Vec<C>,
    /// The stop that it is at.
    pub position: usize,
}

impl<C> Control<C> {
    pub(crate) fn new(kind: ControlKind, id: impl Into<ControlId>, text: String, command: C) -> Self {
        Self {
            id: id.into(),
            kind,
            text,
            note: String::new(),
            icon: String::new(),
            tooltip: String::new(),
            is_checked: false,
            is_faint: false,
            command,
            less: None,
            more: None,
            clear: None,
            stops: Vec::new(),
            position: 0,
        }
    }

    pub(crate) fn button(id: impl Into<ControlId>, text: String, command: C) -> Self {
        Self::new(ControlKind::Button, id, text, command)
    }

    /// A sprite of `assets/interface/`.
    pub(crate) fn with_icon(self, name: &str) -> Self {
        Self { icon: format!("ui/{name}"), ..self }
    }

    /// For one that shows only its icon.
    pub(crate) fn with_tooltip(self) -> Self {
        Self { tooltip: self.text.clone(), ..self }
    }

    /// Gives it a scale, on which it has `value`. That may lie between two stops. A press goes round.
    pub(crate) fn on_scale(self, stops: &[u32], value: u32, set: impl Fn(u32) -> C) -> Self {
        let below = stops.iter().copied().rfind(|&stop| stop < value);
        let above = stops.iter().copied().find(|&stop| stop > value);
        Self {
            command: set(above.unwrap_or(stops[0])),
            less: Some(set(below.unwrap_or(value))),
            more: Some(set(above.unwrap_or(value))),
            position: stops.iter().filter(|&&stop| stop < value).count().min(stops.len() - 1),
            stops: stops.iter().copied().map(set).collect(),
            ..self
        }
    }

    pub fn command_for(&self, part: Part) -> Option<&C> {
        match part {
            Part::Press => Some(&self.command),
            Part::Less => self.less.as_ref(),
            Part::More => self.more.as_ref(),
            Part::Clear => self.clear.as_ref(),
            Part::Stop(index) => self.stops.get(index),
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.kind, ControlKind::Field | ControlKind::TextArea)
    }

    pub(super) fn without_commands(&self) -> Control {
        Control {
            id: self.id.clone(),
            kind: self.kind,
            text: self.text.clone(),
            note: self.note.clone(),
            icon: self.icon.clone(),
            tooltip: self.tooltip.clone(),
            is_checked: self.is_checked,
            is_faint: self.is_faint,
            command: (),
            less: self.less.as_ref().map(drop),
            more: self.more.as_ref().map(drop),
            clear: self.clear.as_ref().map(drop),
            stops: vec![(); self.stops.len()],
            position: self.position,
        }
    }
}
