//! The rows of each tab.

use gambade_files::message;
use gambade_hmi::gambade::{BindingSet, Preset};

use super::pad::{self, PadCommand};
use super::{Command, bindings};
use crate::Tab;
use crate::services::Services;
use crate::services::options::{Scale, Setting};
use crate::ui::{Control, ControlKind, Row};

/// In hundredths.
const DEADZONES: Scale = Scale::Numbers(&[0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90]);
/// The USB usages of the places where a US keyboard has W, A, S and D.
const LETTERS: [u16; 4] = [26, 4, 22, 7];

pub fn of(tab: Tab, services: &Services) -> Vec<Row<Command>> {
    let settings = Setting::ALL.iter().filter(|&&setting| setting.tab() == tab && setting != Setting::Rumble);
    let mut settings: Vec<_> = settings.map(|&setting| setting_row(setting, services)).collect();
    let button = |name, icon, command| {
        labelled(name, [services.button(&format!("options/{name}"), icon, command)], services)
    };
    let with_bindings = |set, others: Vec<_>| {
        [bindings::rows(set, services), others, vec![button("reset", "retry", Command::Reset(set))]].concat()
    };
    match tab {
        Tab::General => settings.insert(1, language(services)),
        Tab::Controls => settings.push(button("monitor", "monitor", Command::Monitor)),
        Tab::Assists | Tab::Comfort => {}
        Tab::GameKeys if services.players.share_the_keyboard() => {
            return with_bindings(BindingSet::Half(0), bindings::rows(BindingSet::Half(1), services));
        }
        Tab::GameKeys => {
            return with_bindings(BindingSet::Keys, [settings, vec![presets(services)]].concat());
        }
        Tab::EditorKeys => return with_bindings(BindingSet::Editor, settings),
        Tab::Gamepad => {
            return with_bindings(
                BindingSet::Pad,
                [pad_rows(services), settings, vec![teach(services)]].concat(),
            );
        }
    }
    settings
}

/// The rumble is among these, as a pad's profile may have its own.
fn pad_rows(services: &Services) -> Vec<Row<Command>> {
    let row = |id, scale, value, set: fn(u32) -> PadCommand| {
        scale_row(id, scale, value, |value| Command::Pad(set(value)), services)
    };
    let config = services.input.config();
    let mut rows = vec![
        row("deadzone", DEADZONES, (pad::deadzone(services) * 100.0).round() as u32, PadCommand::Deadzone),
        row("rumble", Setting::Rumble.scale(), pad::rumble(services), PadCommand::Rumble),
        row(
            "deadzone-shape",
            Scale::Words(&["round", "axial"]),
            config.deadzone_shape as u32,
            PadCommand::Shape,
        ),
        row("confirm", Scale::Words(&["auto", "south", "east"]), config.confirm as u32, PadCommand::Confirm),
    ];
    if let Some(pad) = services.prompts().pad() {
        let has_profile = pad::profile(services).is_some();
        let switch =
            row("profile", Scale::Switch, has_profile.into(), |value| PadCommand::HasProfile(value == 1));
        let help =
            services.say(message!("option-profile-of", model = crate::format::one_line(&pad.info().name)));
        rows.insert(2, Row { help: format!("{help} {}", switch.help), ..switch });
    }
    rows
}

fn teach(services: &Services) -> Row<Command> {
    let guid = services.prompts().pad().and_then(|pad| services.devices.poller()?.guid(pad));
    let taught = guid.filter(|&guid| services.settings.mappings.value.has(guid));
    let forget = taught.map(|guid| services.button("options/forget", "cancel", Command::Forget(guid)));
    labelled(
        "teach",
        [services.button("options/teach", "gamepad", Command::Teach)].into_iter().chain(forget),
        services,
    )
}

/// A row that says the messages `option-ID` and `option-ID-help`.
fn labelled(
    id: &str,
    controls: impl IntoIterator<Item = Control<Command>>,
    services: &Services,
) -> Row<Command> {
    let say = |suffix| services.text(&format!("option-{id}{suffix}"));
    Row { label: say(""), help: say("-help"), ..Row::new(controls) }
}

fn setting_row(setting: Setting, services: &Services) -> Row<Command> {
    let options = services.options();
    let set = |value| Command::Set(setting, value);
    let mut row = scale_row(setting.id(), setting.scale(), options.get(setting), set, services);
    row.controls[0].is_faint = setting == Setting::FrameCap && options.is_on(Setting::VSync);
    row
}

fn scale_row(
    id: &str,
    scale: Scale,
    value: u32,
    set: impl Fn(u32) -> Command,
    services: &Services,
) -> Row<Command> {
    let (kind, text) = match scale {
        Scale::Switch => {
            (ControlKind::Switch, message!(if value == 0 { "options-off" } else { "options-on" }))
        }
        Scale::Numbers(_) => (ControlKind::Slider, message!(format!("option-{id}-value"), value = value)),
        Scale::Words(words) => {
            (ControlKind::Stepper, message!(format!("option-{id}-{}", words[value as usize])))
        }
    };
    let control = Control::new(kind, format!("options/{id}"), services.say(text), set(value));
    let is_checked = kind == ControlKind::Switch && value != 0;
    labelled(id, [Control { is_checked, ..control.on_scale(&scale.stops(), value, set) }], services)
}

fn language(services: &Services) -> Row<Command> {
    let tag = services.translations().tag();
    let current = services.languages.available.iter().find(|language| language.tag == tag);
    let name = current.map_or(tag, |language| &language.name).to_owned();
    let list = Control::new(ControlKind::DropDown, "options/language", name, Command::ListLanguages);
    labelled("language", [list.with_icon("language")], services)
}

fn presets(services: &Services) -> Row<Command> {
    let layout = services.devices.layout();
    let button = |preset: Preset| {
        let (name, text) = match preset {
            Preset::Arrows => ("arrows", services.text("options-preset-arrows")),
            Preset::Letters => {
                ("letters", LETTERS.map(|at| services.prompts().key_name(layout.key_at(at))).concat())
            }
            Preset::OneHand => ("one-hand", services.text("options-preset-one-hand")),
        };
        Control {
            is_checked: preset.level_keys(layout) == services.settings.bindings.value.keys,
            ..Control::button(format!("options/preset/{name}"), text, Command::Preset(preset))
        }
    };
    labelled("preset", Preset::ALL.map(button), services)
}
