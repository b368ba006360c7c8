//! What each screen shows besides its page. A property keeps its last value once its screen has closed.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QRectF, QString, QUrl};
use gambade_game::ui::{Page, Region};
use gambade_game::view::{EditorScene, FilesScene, OptionsScene, Scene};

use super::list_model::{ListModel, show};
use super::object;
use super::page::rows_in;
use super::play::{self, BattleView, LevelView, MonitorView};
use super::roles::table;
pub use qobject::Scenes;
use qobject::{EditorView, FilesView, OptionsView};

#[cxx_qt::bridge]
pub mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qrectf.h");
        type QRectF = cxx_qt_lib::QRectF;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
        include!("gambade/src/bridge/list_model.cxxqt.h");
        type ListModel = crate::bridge::list_model::ListModel;
        include!("gambade/src/bridge/play.cxxqt.h");
        type LevelView = crate::bridge::play::LevelView;
        type BattleView = crate::bridge::play::BattleView;
        type MonitorView = crate::bridge::play::MonitorView;
    }

    #[namespace = "rust::cxxqtlib1"]
    unsafe extern "C++" {
        include!("cxx-qt-lib/common.h");
        #[rust_name = "new_scenes"]
        fn new_ptr() -> *mut Scenes;
        #[rust_name = "new_options_view"]
        fn new_ptr() -> *mut OptionsView;
        #[rust_name = "new_editor_view"]
        fn new_ptr() -> *mut EditorView;
        #[rust_name = "new_files_view"]
        fn new_ptr() -> *mut FilesView;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(QString, heading, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, pads, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, sticks, READ, NOTIFY = changed)]
        type OptionsView = super::OptionsViewRust;
        #[qsignal]
        fn changed(self: Pin<&mut OptionsView>);

        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(QString, status, READ, NOTIFY = changed)]
        #[qproperty(QString, advice, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, toolbar, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, tools, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, swatches, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, properties, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, actions, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, panel_tabs, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, layers, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, layer_buttons, READ, NOTIFY = changed)]
        #[qproperty(QString, minimap, READ, NOTIFY = changed)]
        #[qproperty(QRectF, view, READ, NOTIFY = changed)]
        type EditorView = super::EditorViewRust;
        #[qsignal]
        fn changed(self: Pin<&mut EditorView>);

        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(bool, saves, READ, NOTIFY = changed)]
        #[qproperty(QUrl, folder, READ, NOTIFY = changed)]
        #[qproperty(QUrl, file, READ, NOTIFY = changed)]
        #[qproperty(QString, filter, READ, NOTIFY = changed)]
        #[qproperty(QString, accept_label, READ, NOTIFY = changed)]
        #[qproperty(QString, reject_label, READ, NOTIFY = changed)]
        type FilesView = super::FilesViewRust;
        #[qsignal]
        fn changed(self: Pin<&mut FilesView>);

        #[qobject]
        #[qml_element]
        #[qml_uncreatable]
        #[qproperty(*mut LevelView, level, READ, NOTIFY = changed)]
        #[qproperty(*mut BattleView, battle, READ, NOTIFY = changed)]
        #[qproperty(*mut MonitorView, monitor, READ, NOTIFY = changed)]
        #[qproperty(*mut OptionsView, options, READ, NOTIFY = changed)]
        #[qproperty(*mut EditorView, editor, READ, NOTIFY = changed)]
        #[qproperty(*mut FilesView, files, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, log, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, spots, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, hero_cards, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, shortcuts, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, title_heroes, READ, NOTIFY = changed)]
        #[qproperty(*mut ListModel, title_monsters, READ, NOTIFY = changed)]
        #[qproperty(QString, title_flyer, READ, NOTIFY = changed)]
        #[qproperty(QString, title_pack, READ, NOTIFY = changed)]
        #[qproperty(QString, preview, READ, NOTIFY = changed)]
        #[qproperty(QString, portrait, READ, NOTIFY = changed)]
        #[qproperty(QString, pad_control, READ, NOTIFY = changed)]
        #[qproperty(i32, countdown, READ, NOTIFY = changed)]
        #[qproperty(i32, progress, READ, NOTIFY = changed)]
        type Scenes = super::ScenesRust;
        #[qsignal]
        fn changed(self: Pin<&mut Scenes>);
    }
}

#[derive(Default)]
pub struct ScenesRust {
    level: *mut LevelView,
    battle: *mut BattleView,
    monitor: *mut MonitorView,
    options: *mut OptionsView,
    editor: *mut EditorView,
    files: *mut FilesView,
    log: *mut ListModel,
    spots: *mut ListModel,
    hero_cards: *mut ListModel,
    shortcuts: *mut ListModel,
    title_heroes: *mut ListModel,
    title_monsters: *mut ListModel,
    title_flyer: QString,
    title_pack: QString,
    preview: QString,
    portrait: QString,
    pad_control: QString,
    countdown: i32,
    progress: i32,
}

impl Scenes {
    pub fn show(mut self: Pin<&mut Self>, scene: &Scene, page: &Page) {
        let this = self.as_mut().rust_mut().get_mut();
        match scene {
            Scene::None => return,
            Scene::Level(scene) => return object(&mut this.level, play::qobject::new_level_view).show(scene),
            Scene::Battle(scene) => {
                return object(&mut this.battle, play::qobject::new_battle_view).show(scene);
            }
            Scene::Monitor(scene) => {
                return object(&mut this.monitor, play::qobject::new_monitor_view).show(scene);
            }
            Scene::Options(scene) => return object(&mut this.options, qobject::new_options_view).show(scene),
            Scene::Editor(scene) => {
                return object(&mut this.editor, qobject::new_editor_view).show(scene, page);
            }
            Scene::Files(scene) => return object(&mut this.files, qobject::new_files_view).show(scene),
            Scene::Title(title) => {
                show(&mut this.title_heroes, table(&title.heroes));
                show(&mut this.title_monsters, table(&title.monsters));
                this.title_flyer = (&title.flyer).into();
                this.title_pack = (&title.pack).into();
            }
            Scene::Preview(picture) => this.preview = picture.into(),
            Scene::Log(lines) => show(&mut this.log, table(lines)),
            Scene::Map(spots) => show(&mut this.spots, table(spots.iter().zip(page.controls()))),
            Scene::Party(cards) => show(&mut this.hero_cards, table(cards)),
            Scene::Shortcuts(shortcuts) => show(&mut this.shortcuts, table(shortcuts)),
            Scene::Portrait(portrait) => this.portrait = portrait.into(),
            Scene::PadControl(control) => this.pad_control = control.into(),
            Scene::Countdown(seconds) => this.countdown = *seconds as i32,
            Scene::Progress(percent) => this.progress = *percent as i32,
        }
        self.changed();
    }
}

#[derive(Default)]
pub struct OptionsViewRust {
    heading: QString,
    pads: *mut ListModel,
    sticks: *mut ListModel,
}

impl OptionsView {
    fn show(mut self: Pin<&mut Self>, scene: &OptionsScene) {
        let this = self.as_mut().rust_mut().get_mut();
        this.heading = (&scene.heading).into();
        show(&mut this.pads, table(&scene.pads));
        show(&mut this.sticks, table(&scene.sticks));
        self.changed();
    }
}

#[derive(Default)]
pub struct EditorViewRust {
    status: QString,
    advice: QString,
    toolbar: *mut ListModel,
    tools: *mut ListModel,
    swatches: *mut ListModel,
    properties: *mut ListModel,
    actions: *mut ListModel,
    panel_tabs: *mut ListModel,
    layers: *mut ListModel,
    layer_buttons: *mut ListModel,
    minimap: QString,
    /// On the minimap, from 0 to 1.
    view: QRectF,
}

impl EditorView {
    fn show(mut self: Pin<&mut Self>, scene: &EditorScene, page: &Page) {
        let this = self.as_mut().rust_mut().get_mut();
        this.status = (&scene.status).into();
        this.advice = (&scene.advice).into();
        show(&mut this.toolbar, rows_in(page, Region::Toolbar));
        show(&mut this.tools, rows_in(page, Region::Tools));
        show(&mut this.swatches, rows_in(page, Region::Palette));
        show(&mut this.properties, rows_in(page, Region::Properties));
        show(&mut this.panel_tabs, rows_in(page, Region::PanelTabs));
        show(&mut this.layers, rows_in(page, Region::Layers));
        show(&mut this.layer_buttons, rows_in(page, Region::LayerButtons));
        this.minimap = (&scene.minimap).into();
        let [x, y, width, height] = scene.view.map(|thousandths| thousandths as f64 / 1000.0);
        this.view = QRectF::new(x, y, width, height);
        show(&mut this.actions, rows_in(page, Region::Actions));
        self.changed();
    }
}

#[derive(Default)]
pub struct FilesViewRust {
    saves: bool,
    folder: QUrl,
    /// The one that it offers to save as.
    file: QUrl,
    filter: QString,
    accept_label: QString,
    reject_label: QString,
}

impl FilesView {
    fn show(mut self: Pin<&mut Self>, scene: &FilesScene) {
        let url = |path: &std::path::Path| QUrl::from_local_file(&path.to_string_lossy().as_ref().into());
        *self.as_mut().rust_mut() = FilesViewRust {
            saves: scene.name.is_some(),
            folder: url(&scene.folder),
            file: scene.name.as_ref().map(|name| url(&scene.folder.join(name))).unwrap_or_default(),
            filter: (&scene.filter).into(),
            accept_label: (&scene.accept_label).into(),
            reject_label: (&scene.reject_label).into(),
        };
        self.changed();
    }
}
