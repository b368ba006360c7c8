//! What any screen may use. Nothing here knows a screen.

pub mod audio;
pub mod controls;
pub mod device_settings;
mod devices;
mod folder_watch;
mod hands;
mod languages;
pub mod levels;
pub mod options;
mod packs;
pub mod players;
mod prompts;
pub mod records;
pub mod saves;
mod settings;
mod toasts;
mod trace;
mod translations;
mod watcher;
mod window;
pub mod worker;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gambade_content::{Fault, Severity};
use gambade_core::battle::Rules;
use gambade_files::{Message, Problem, message};
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::Act;
use gambade_hmi::gambade::contexts::Setup;
use gambade_hmi::mapping::{Guid, Mapping, Mappings};
use gambade_hmi::{Input, InputConfig, InputModule, LastUsed, Layout, Notice, PadFamily, PadId};
use serde_json::json;

use crate::packs::LoadedPack;
use crate::ui::Control;
use crate::{Gallery, Launch, UserFolder};
use audio::Audio;
pub use audio::Sounds;
use controls::Controls;
use devices::Devices;
pub use folder_watch::FolderWatch;
use hands::Hands;
use languages::Languages;
use options::{Options, Setting};
use packs::Packs;
use players::Players;
pub use prompts::{NAMES_ON_SIGNS, Prompts};
use saves::Saves;
use settings::Settings;
use toasts::Toasts;
use trace::Trace;
pub use translations::Translations;
use watcher::Watcher;
use window::WindowMemory;
pub use window::WindowShape;
use worker::Worker;

pub struct Services {
    /// Since the launch.
    pub now: Duration,
    /// Whether the window has shown its first frame.
    pub is_ready: bool,
    pub folder: UserFolder,
    pub input: Input<Act>,
    pub controls: Controls,
    pub devices: Devices,
    pub players: Players,
    pub hands: Hands,
    pub window: WindowMemory,
    pub settings: Settings,
    pub languages: Languages,
    pub packs: Packs,
    /// Whether the open screens are still to hear of a new version of the pack.
    pub has_pack_changed: bool,
    pub import_folders: Vec<PathBuf>,
    pub gallery: Gallery,
    pub audio: Audio,
    pub toasts: Toasts,
    pub trace: Trace,
    pub saves: Saves,
    /// For saves and replays, and for what the player waits for.
    pub worker: Worker,
    /// For lists and previews, which must not hold up a save.
    pub browser: Worker,
    watcher: Watcher,
    /// What key prompts depend on, as the pages last saw it. `None` after the files were read.
    prompts_seen: Option<(LastUsed, [Option<PadFamily>; 4], Layout)>,
}

impl Services {
    pub fn new(launch: &mut Launch) -> Self {
        let folder = launch.folder.clone();
        let settings = Settings::new(&folder);
        let mut input = Input::new(InputModule::with_epoch(InputConfig::default(), launch.started));
        input.add_player(Setup::new(&settings.bindings.value).action_map(), gambade_hmi::Devices::ALL);
        let mut services = Self {
            now: launch.started.elapsed(),
            is_ready: false,
            devices: Devices::new(launch, input.feed()),
            players: Players::default(),
            controls: Controls::default(),
            hands: Hands::default(),
            window: WindowMemory::new(folder.window()),
            settings,
            languages: Languages::new(launch),
            packs: Packs::new(LoadedPack::adventure().into(), input.feed().clone()),
            has_pack_changed: false,
            import_folders: std::mem::take(&mut launch.import_folders),
            gallery: Gallery::default(),
            audio: Audio::default(),
            toasts: Toasts::default(),
            trace: Trace::new(launch.trace.take(), input.bus(), launch.started),
            saves: Saves::new(&folder),
            worker: Worker::start(input.feed().clone()),
            browser: Worker::start(input.feed().clone()),
            watcher: Watcher::start(folder.clone(), input.feed().clone()),
            prompts_seen: None,
            folder,
            input,
        };
        services.load_files();
        let faulty_rules = services.reload_rules();
        services.warn_of_rules(&faulty_rules);
        services
    }

    /// Takes in what other threads have done since the last update.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        self.toasts.expire(now);
        for warning in self.devices.warnings() {
            self.warn(warning);
        }
        if self.watcher.has_settled(now) {
            tracing::debug!("the user folder changed");
            self.load_files();
        }
        self.follow_pack_folder();
        self.report_saves();
        let saved = self.window.save(now);
        self.report(saved);
    }

    pub fn wake_at(&self) -> Option<Duration> {
        [
            self.toasts.next_expiry(),
            self.watcher.due(),
            self.packs.due(),
            self.window.due(),
            self.hands.awake_until(self.now),
            self.controls.linger_end(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Whether something that any page may show has changed since the last call.
    pub fn take_change(&mut self) -> bool {
        let pads = PadId::ALL.map(|id| self.input.pad(id).map(|pad| pad.info().family));
        let now = Some((self.input.state().last_used(), pads, self.devices.layout().clone()));
        std::mem::replace(&mut self.prompts_seen, now) != self.prompts_seen
    }

    fn load_files(&mut self) {
        let stored_seats = self.settings.devices.value.seats.clone();
        let problems = self.settings.refresh();
        if self.settings.devices.value.seats != stored_seats {
            self.players.seats = self.settings.devices.value.seats.clone();
        }
        if let Some(fault) = self.languages.reload(self.settings.options.value.language.as_deref()) {
            self.warn(fault);
        }
        problems.iter().for_each(|problem| self.warn(problem.message()));
        self.apply_input_settings();
        self.prompts_seen = None;
    }

    /// Has the input follow the settings, the seats and the pads that are plugged.
    pub fn apply_input_settings(&mut self) {
        let config = self.settings.input_config();
        if *self.input.config() != config {
            self.input.reload(config);
            self.trace.write("app:reload", || json!({"file": "input.json"}));
        }
        self.devices.follow(&self.input, &self.settings.mappings.value, self.is_ready);
        self.players.recognise_pads(&self.input);
        controls::assign(&mut self.input, &self.players, &self.settings);
    }

    pub fn set_option(&mut self, setting: Setting, value: u32) {
        if self.options().get(setting) != value {
            let saved = self.settings.change_options(|options| options.set(setting, value));
            self.report(saved);
            self.apply_input_settings();
            self.prompts_seen = None;
        }
    }

    /// Stores a pad's mapping, or with none forgets it, and has the pad follow. Says whether it could.
    pub fn keep_mapping(&mut self, pad: Guid, mapping: Option<&Mapping>) -> bool {
        let saved = Mappings::replace_in_file(&self.folder.mappings(), pad, mapping);
        self.load_files();
        self.report(saved).is_some()
    }

    /// The seats have changed, and are remembered for the next launch.
    pub fn keep_seats(&mut self) {
        self.settings.devices.value.seats = self.players.seats.clone();
        self.report(self.settings.save_seats());
        self.apply_input_settings();
    }

    /// The pack in play.
    pub fn pack(&self) -> &Arc<LoadedPack> {
        self.packs.current()
    }

    /// Its rules, with the player's own if it is the adventure.
    pub fn rules(&self) -> &Arc<Rules> {
        self.pack().rules()
    }

    /// Puts a pack in play. No screen but the main menu and the lists may stay open.
    pub fn use_pack(&mut self, pack: Arc<LoadedPack>) {
        let is_another = pack.place != self.pack().place;
        self.languages.translations.use_pack(&pack);
        self.saves.slots = saves::slots_of(&self.folder, pack.own_id());
        self.packs.set_current(pack.clone());
        if is_another {
            self.toasts.drop_kept_warnings(self.now);
            self.trace.write("pack:opened", || json!({"id": pack.heading.id}));
            self.warn_of_faults(pack.flaws());
        }
    }

    /// Puts another version of the pack in play, which the open screens will be told of.
    pub fn update_pack(&mut self, pack: Arc<LoadedPack>) {
        self.trace.write("pack:reloaded", || json!({"id": pack.heading.id}));
        self.use_pack(pack);
        self.has_pack_changed = true;
    }

    /// Where the editor keeps levels: in the pack, while its folder is played.
    pub fn levels_folder(&self) -> PathBuf {
        let folder = self.pack().files.folder().filter(|folder| folder.is_dir());
        folder.map_or_else(|| self.folder.levels(), |folder| folder.join("levels"))
    }

    /// The player's battle files are read again, so that they can be tried without a restart.
    pub fn reload_rules(&mut self) -> Vec<Problem> {
        if !self.pack().is_the_adventure() {
            return Vec::new();
        }
        let (adventure, problems) = self.packs.adventure.with_player_rules(&self.folder.rules());
        self.packs.adventure = Arc::new(adventure);
        self.use_pack(self.packs.adventure.clone());
        problems
    }

    /// Remarks are left to `gambade check`.
    pub fn warn_of_faults<'a>(&mut self, faults: impl IntoIterator<Item = &'a Fault>) {
        for fault in faults.into_iter().filter(|fault| fault.severity != Severity::Remark) {
            self.warn(fault.problem.message());
        }
    }

    fn follow_pack_folder(&mut self) {
        if let Some(faults) = self.packs.poll_awaited(self.now, &mut self.browser) {
            self.toasts.clear_warnings();
            self.warn_of_faults(&faults);
        }
        let Some(outcome) = self.packs.poll(self.now, &mut self.browser) else { return };
        // What was wrong before may be mended by now.
        self.toasts.clear_warnings();
        match outcome {
            Ok(pack) => self.update_pack(pack.into()),
            Err(faults) => {
                self.warn_of_faults(&faults);
                self.toasts.keep_warnings(self.now);
                self.tell(message!("pack-kept"));
            }
        }
    }

    pub fn warn_of_rules(&mut self, problems: &[Problem]) {
        for problem in problems {
            self.warn(message!("rules-left-out", problem = problem.message()));
        }
    }

    /// Tells how the saves that have ended went. Says whether all went well.
    pub fn report_saves(&mut self) -> bool {
        let mut is_well = true;
        while let Some((slot, outcome)) = self.saves.next_outcome() {
            match self.report(outcome) {
                Some(()) => self.trace.write("game:saved", || json!({"slot": slot + 1})),
                None => is_well = false,
            }
        }
        is_well
    }

    pub fn options(&self) -> &Options {
        &self.settings.options.value
    }

    /// That of a run that begins now.
    pub fn category(&self) -> records::Category {
        let is_assisted =
            self.options().assists() != Default::default() || self.options().get(Setting::GameSpeed) < 100;
        records::Category::new(is_assisted, self.players.count(&self.input))
    }

    pub fn translations(&self) -> &Translations {
        &self.languages.translations
    }

    /// A message that takes no argument.
    pub fn text(&self, id: &str) -> String {
        self.translations().get(id)
    }

    pub fn say(&self, message: Message) -> String {
        self.translations().text(&message)
    }

    /// Empty for none.
    pub fn say_if(&self, message: &Option<Message>) -> String {
        message.as_ref().map(|message| self.translations().text(message)).unwrap_or_default()
    }

    /// The button `menu/play` says the message `menu-play`.
    pub fn button<C>(&self, id: &str, icon: &str, command: C) -> Control<C> {
        Control::button(id, self.text(&id.replace('/', "-")), command).with_icon(icon)
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts(self)
    }

    pub fn tell(&mut self, message: Message) {
        self.toasts.add_news(message, self.now);
    }

    /// Tells the player on screen, on standard error and in the trace.
    pub fn warn(&mut self, message: Message) {
        let text = self.translations().text(&message);
        tracing::warn!("{text}");
        self.trace.write("app:warning", || json!({"text": text}));
        self.toasts.add_warning(message, self.now);
    }

    pub fn report<T>(&mut self, outcome: Result<T, Problem>) -> Option<T> {
        outcome.map_err(|problem| self.warn(problem.message())).ok()
    }

    pub fn follow_pads(&mut self, notice: &Notice) {
        if let Notice::PadConnected { id, info, connected } = notice {
            let news = match (connected, info.family) {
                (false, _) => "pad-left",
                (true, PadFamily::Joystick) => "pad-needs-mapping",
                (true, _) => "pad-connected",
            };
            self.tell(message!(news, number = id.index() + 1, name = &info.name));
            self.apply_input_settings();
        }
    }

    pub fn publish(&mut self, notice: Notice) {
        self.input.bus().publish(notice);
        self.flush_trace();
    }

    pub fn flush_trace(&mut self) {
        self.trace.catch_up(self.input.bus());
    }

    /// A lone player feels it in the pad that they used last, if it was a pad.
    pub fn rumble(&self, player: usize, rumble: Rumble) {
        match (self.players.count(&self.input), self.input.state().last_used()) {
            (1, LastUsed::Pad(id)) => self.rumble_pad(id, rumble),
            (1, LastUsed::Keyboard) => {}
            _ => self.players.pads_of(&self.input, player).for_each(|id| self.rumble_pad(id, rumble)),
        }
    }

    pub fn rumble_pad(&self, id: PadId, rumble: Rumble) {
        if let Some(pad) = self.input.pad(id) {
            let own =
                self.settings.devices.value.profile(&pad.info().name).and_then(|profile| profile.rumble);
            self.devices.rumble(pad, rumble, own.unwrap_or(self.options().get(Setting::Rumble)));
        }
    }
}
