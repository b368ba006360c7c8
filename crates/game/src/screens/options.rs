//! The options, one tab at a time.

mod bindings;
mod capture;
mod pad;
mod rows;
mod teach;

use gambade_files::{Message, message};
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::{BindingSet, Preset};
use gambade_hmi::mapping::Guid;
use gambade_hmi::{Language, Notice, PadId};

use super::dialogs::{Answer, Choice};
use super::monitor::{self, MonitorScreen};
use super::{Layer, Screen, Transition};
use crate::services::Services;
use crate::services::options::Setting;
use crate::ui::{Control, ControlKind, Page, Row};
use crate::view::{Line, Scene, Stick};
use crate::{ScreenName, Tab};
use bindings::BindingSlot;
use capture::CaptureDialog;
use pad::PadCommand;
use teach::TeachDialog;

/// In their order, each with its icon.
const TABS: [(Tab, &str); 7] = [
    (Tab::General, "display"),
    (Tab::GameKeys, "keyboard"),
    (Tab::EditorKeys, "shortcuts"),
    (Tab::Gamepad, "gamepad"),
    (Tab::Controls, "controls"),
    (Tab::Assists, "assists"),
    (Tab::Comfort, "sound"),
];

/// The panel beside the rows.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct OptionsScene {
    pub heading: String,
    pub pads: Vec<Line>,
    pub sticks: Vec<Stick>,
}

pub struct OptionsScreen {
    tab: Tab,
    /// What the last change of bindings came to.
    status: Option<Message>,
    answer: Answer<Command>,
}

#[derive(Clone)]
pub enum Command {
    Tab(Tab),
    Set(Setting, u32),
    Pad(PadCommand),
    ListLanguages,
    Language(String),
    Capture(BindingSlot),
    /// A dialog has ended, and this is what it came to.
    Report(Message),
    Teach,
    /// The pad's own mapping.
    Forget(Guid),
    Clear(BindingSlot),
    Reset(BindingSet),
    Preset(Preset),
    Monitor,
    Back,
}

impl OptionsScreen {
    pub fn new(tab: Tab) -> Self {
        Self { tab, status: None, answer: Answer::default() }
    }

    fn list_languages(&self, services: &Services) -> Transition {
        let list = Choice::drop_down(&self.answer, |services| {
            let choice = |Language { tag, name }: &Language| Control {
                is_checked: tag == services.translations().tag(),
                ..Control::button(
                    format!("options/language/{tag}"),
                    name.clone(),
                    Some(Command::Language(tag.clone())),
                )
            };
            Page {
                rows: Row::column(services.languages.available.iter().map(choice)),
                wraps: false,
                ..Page::default()
            }
        });
        Transition::push(list)
            .then(Transition::focus(format!("options/language/{}", services.translations().tag())))
    }
}

impl Screen for OptionsScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: ScreenName::Options(self.tab).name(), layout: "options/OptionsScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let tab = |(tab, icon): (Tab, &str)| {
            let name = ScreenName::Options(tab).name();
            let control =
                Control::new(ControlKind::Tab, format!("tab/{name}"), services.text(name), Command::Tab(tab));
            Control { is_checked: tab == self.tab, ..control.with_icon(icon) }
        };
        let rows = rows::of(self.tab, services);
        let has_bindings = rows[0].controls[0].kind == ControlKind::Binding;
        Page {
            title: services.text("options-title"),
            rows,
            footer: services.button("options/back", "back", Command::Back).into(),
            tabs: Row::new(TABS.map(tab)),
            hints: services.prompts().hints(if has_bindings { "hints-bindings" } else { "hints-options" }),
            status: services.say_if(&self.status),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        self.status = None;
        match command {
            Command::Tab(tab) => return Transition::replace(Self::new(tab)),
            Command::ListLanguages => return self.list_languages(services),
            Command::Monitor => return Transition::push(MonitorScreen::new(services)),
            Command::Back => return Transition::Pop,
            Command::Capture(slot) => match CaptureDialog::start(slot, &self.answer, services) {
                Ok(dialog) => return Transition::push(dialog),
                Err(refusal) => self.status = Some(refusal),
            },
            Command::Teach => match TeachDialog::start(&self.answer, services) {
                Some(dialog) => return Transition::push(dialog),
                None => self.status = Some(message!("capture-no-pad")),
            },
            Command::Forget(pad) => {
                self.status = services.keep_mapping(pad, None).then(|| message!("teach-forgotten"));
            }
            Command::Report(outcome) => self.status = Some(outcome),
            Command::Set(setting, value) => services.set_option(setting, value),
            Command::Pad(command) => {
                let rumble = pad::rumble(services);
                let saved = command.run(services);
                services.report(saved);
                services.apply_input_settings();
                if pad::rumble(services) != rumble {
                    PadId::ALL.into_iter().for_each(|id| services.rumble_pad(id, Rumble::Heavy));
                }
            }
            Command::Language(tag) => {
                let switched = services.languages.choose(&tag);
                let saved =
                    switched.and_then(|()| services.settings.change_options(|it| it.language = Some(tag)));
                services.report(saved);
            }
            Command::Clear(slot) => self.status = slot.clear(services).err(),
            Command::Reset(set) => {
                bindings::reset(set, services);
                self.status = Some(message!("bindings-reset"));
            }
            Command::Preset(preset) => {
                let keys = preset.level_keys(services.devices.layout());
                services.settings.bindings.value.keys = keys;
                bindings::save(BindingSet::Keys, services);
            }
        }
        Transition::Stay
    }

    fn scene(&self, services: &Services) -> Scene {
        let pad = |id| Line::new(services.prompts().pad_name(id), services.input.pad(id).is_some());
        Scene::Options(match self.tab {
            Tab::General | Tab::Controls => OptionsScene {
                heading: services.text("options-pads"),
                pads: PadId::ALL.map(pad).into(),
                sticks: Vec::new(),
            },
            Tab::Gamepad => OptionsScene {
                heading: services.text("options-sticks"),
                pads: Vec::new(),
                sticks: monitor::scene::sticks(services.prompts().pad(), services),
            },
            Tab::GameKeys | Tab::EditorKeys | Tab::Assists | Tab::Comfort => OptionsScene::default(),
        })
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.answer.take().map_or(Transition::Stay, |command| self.run(command, services))
    }

    /// The sticks are shown live.
    fn notice(&mut self, notice: &Notice, _: &mut Services) -> Option<Transition> {
        let is_only_motion = matches!(notice, Notice::PadAxis { fixed: None, .. });
        (is_only_motion && self.tab == Tab::Gamepad).then_some(Transition::Refresh)
    }
}
