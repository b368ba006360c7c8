//! What is written over a level, a battle and the input monitor.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::QString;
use gambade_game::view::{BattleScene, LevelScene, MonitorScene};

use super::list_model::{ListModel, show};
use super::page::rich_text;
use super::roles::{bits, table};
pub use qobject::{BattleView, LevelView, MonitorView};

#[cxx_qt::bridge]
pub mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("gambade/src/bridge/list_model.cxxqt.h");
        type ListModel = crate::bridge::list_model::ListModel;
    }

    #[namespace = "rust::cxxqtlib1"]
    unsafe extern "C++" {
        include!("cxx-qt-lib/common.h");
        #[rust_name = "new_level_view"]
        fn new_ptr() -> *mut LevelView;
        #[rust_name = "new_battle_view"]
        fn new_ptr() -> *mut BattleView;
        #[rust_name = "new_monitor_view"]
        fn new_ptr() -> *mut MonitorView;
    }

    #[qenum(BattleView)]
    enum Tone {
        Harm,
        Heal,
        Mana,
        Word,
        Alert,
        Die,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(QString, name, READ, NOTIFY = changed)]
        #[qproperty(QString, tally, READ, NOTIFY = changed)]
        #[qproperty(QString, caption, READ, NOTIFY = changed)]
        #[qproperty(QString, spoken_caption, READ, NOTIFY = changed)]
        #[qproperty(i32, hero_top, READ, NOTIFY = changed)]
        #[qproperty(i32, hero_bottom, READ, NOTIFY = changed)]
        #[qproperty(QString, speaker, READ, NOTIFY = changed)]
        #[qproperty(QString, portrait, READ, NOTIFY = changed)]
        #[qproperty(QString, speech, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, presses, READ, NOTIFY = changed)]
        type LevelView = super::LevelViewRust;
        #[qsignal]
        fn changed(self: Pin<&mut LevelView>);

        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(bool, shown, READ, NOTIFY = changed)]
        #[qproperty(QString, round, READ, NOTIFY = changed)]
        #[qproperty(QString, level, READ, NOTIFY = changed)]
        #[qproperty(QString, health_label, READ, NOTIFY = changed)]
        #[qproperty(QString, mana_label, READ, NOTIFY = changed)]
        #[qproperty(QString, charge_label, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, fighters, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, heroes, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, turns, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, log, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, floats, READ, NOTIFY = changed)]
        type BattleView = super::BattleViewRust;
        #[qsignal]
        fn changed(self: Pin<&mut BattleView>);

        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(QString, keyboard_title, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, keys, READ, NOTIFY = changed)]
        #[qproperty(QString, held_keys, READ, NOTIFY = changed)]
        #[qproperty(i32, mouse_buttons, READ, NOTIFY = changed)]
        #[qproperty(QString, pointer, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, pads, READ, NOTIFY = changed)]
        #[qproperty(QString, intent_title, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, intent, READ, NOTIFY = changed)]
        #[qproperty(QString, health_title, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, health, READ, NOTIFY = changed)]
        #[qproperty(QString, events_title, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, events, READ, NOTIFY = changed)]
        #[qproperty(QString, presses_title, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, presses, READ, NOTIFY = changed)]
        #[qproperty(QString, contexts, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, explanations, READ, NOTIFY = changed)]
        type MonitorView = super::MonitorViewRust;
        #[qsignal]
        fn changed(self: Pin<&mut MonitorView>);
    }
}

#[derive(Default)]
pub struct LevelViewRust {
    name: QString,
    tally: QString,
    caption: QString,
    spoken_caption: QString,
    hero_top: i32,
    hero_bottom: i32,
    speaker: QString,
    portrait: QString,
    speech: QString,
    presses: *mut ListModel,
}

impl LevelView {
    pub fn show(mut self: Pin<&mut Self>, scene: &LevelScene) {
        let (this, speech) = (self.as_mut().rust_mut().get_mut(), scene.speech.clone().unwrap_or_default());
        this.name = (&scene.name).into();
        this.tally = (&scene.tally).into();
        this.caption = rich_text(&scene.caption);
        this.spoken_caption = scene.caption.plain().into();
        this.hero_top = scene.hero_rows.0 as i32;
        this.hero_bottom = scene.hero_rows.1 as i32;
        this.speaker = speech.speaker.into();
        this.portrait = speech.portrait.into();
        this.speech = speech.text.into();
        show(&mut this.presses, table(&scene.presses));
        self.changed();
    }
}

#[derive(Default)]
pub struct BattleViewRust {
    shown: bool,
    round: QString,
    level: QString,
    health_label: QString,
    mana_label: QString,
    charge_label: QString,
    fighters: *mut ListModel,
    heroes: *mut ListModel,
    turns: *mut ListModel,
    log: *mut ListModel,
    floats: *mut ListModel,
}

impl BattleView {
    pub fn show(mut self: Pin<&mut Self>, scene: &BattleScene) {
        let this = self.as_mut().rust_mut().get_mut();
        this.shown = scene.is_shown;
        this.round = (&scene.round).into();
        this.level = (&scene.level).into();
        this.health_label = (&scene.health_label).into();
        this.mana_label = (&scene.mana_label).into();
        this.charge_label = (&scene.charge_label).into();
        show(&mut this.fighters, table(&scene.fighters));
        show(&mut this.heroes, table(scene.fighters.iter().filter(|fighter| fighter.is_hero)));
        show(
            &mut this.turns,
            table(scene.turns.iter().map(|turn| (&scene.fighters[turn.fighter], turn.is_past))),
        );
        show(&mut this.log, table(&scene.log));
        show(&mut this.floats, table(&scene.floats));
        self.changed();
    }
}

#[derive(Default)]
pub struct MonitorViewRust {
    keyboard_title: QString,
    keys: *mut ListModel,
    held_keys: QString,
    mouse_buttons: i32,
    pointer: QString,
    pads: *mut ListModel,
    intent_title: QString,
    intent: *mut ListModel,
    health_title: QString,
    health: *mut ListModel,
    events_title: QString,
    events: *mut ListModel,
    contexts: QString,
    explanations: *mut ListModel,
    presses_title: QString,
    presses: *mut ListModel,
}

impl MonitorView {
    pub fn show(mut self: Pin<&mut Self>, scene: &MonitorScene) {
        let this = self.as_mut().rust_mut().get_mut();
        this.keyboard_title = (&scene.keyboard_title).into();
        this.held_keys = (&scene.held_keys).into();
        this.mouse_buttons = bits(&scene.mouse_buttons);
        this.pointer = (&scene.pointer).into();
        this.intent_title = (&scene.intent_title).into();
        this.health_title = (&scene.health_title).into();
        this.events_title = (&scene.events_title).into();
        this.contexts = (&scene.contexts).into();
        show(&mut this.explanations, table(&scene.explanations));
        this.presses_title = (&scene.presses_title).into();
        show(&mut this.keys, table(&scene.keys));
        show(&mut this.pads, table(&scene.pads));
        show(&mut this.intent, table(&scene.intent));
        show(&mut this.health, table(&scene.health));
        show(&mut this.events, table(&scene.events));
        show(&mut this.presses, table(&scene.presses));
        self.changed();
    }
}
