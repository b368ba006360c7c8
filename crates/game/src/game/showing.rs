//! Builds the view and the pixels of the current screen.

use gambade_content::built_in::ADVENTURE;
use gambade_files::message;
use gambade_hmi::gambade::Section;
use gambade_render::{Cues, draw_battle, draw_ending, draw_gathering, draw_map, draw_title};
use serde_json::{Value, json};

use super::Game;
use crate::fight::Fight;
use crate::menu::Page;
use crate::screens::battle::{self, Telling};
use crate::screens::monitor::Monitor;
use crate::screens::{adventure, editor, forms, hud, menus, monitor, options, party};
use crate::view::json;
use crate::{Screen, View};

/// How many rows fit on a page, under a battle or the party, and in a drop-down list.
const PAGE_ROWS: usize = 11;
const SHORT_ROWS: usize = 5;
const LIST_ROWS: usize = 7;

impl Game {
    /// The 640 by 360 pixels behind the view, if they have changed since the last call.
    pub fn draw(&mut self) -> Option<&[u32]> {
        if !std::mem::take(&mut self.canvas_is_stale) {
            return None;
        }
        let comfort = self.settings.options.value.comfort();
        match (&self.monitor, &self.fight, &self.play) {
            (Some(Monitor { room: play, .. }), ..) | (None, None, Some(play)) => {
                play.draw(&mut self.canvas, comfort)
            }
            (None, Some(fight), _) => {
                let (pointed, die_landed) = (
                    battle::pointed(fight, &self.focus.id),
                    fight.die().is_some() && self.screen == Screen::Battle,
                );
                draw_battle(
                    &mut self.canvas,
                    &fight.battle,
                    Cues { theme: fight.theme, time: fight.time, pointed, die_landed, comfort },
                );
            }
            (None, None, None) if self.campaign.is_some() => self.draw_campaign(),
            (None, None, None) => match &mut self.workbench {
                Some(bench) => bench.draw(&mut self.canvas, &self.rulebook.rules),
                None => draw_title(&mut self.canvas, self.screen == Screen::Menu),
            },
        }
        Some(self.canvas.pixels())
    }

    fn draw_campaign(&mut self) {
        let (Some(campaign), rules) = (&self.campaign, &self.rulebook.rules) else { return };
        let heroes: Vec<&str> =
            campaign.progress.party.members.iter().map(|member| &*rules[member.creature].art).collect();
        match campaign.scene() {
            None => draw_map(
                &mut self.canvas,
                &ADVENTURE.chapters,
                campaign.progress.cleared,
                heroes[0],
                campaign.at,
            ),
            Some(_) if campaign.has_spring_come() => draw_ending(&mut self.canvas, &heroes),
            Some(chapter) => {
                // A hero who joins in this scene is its guest.
                let heroes = &heroes[..heroes.len().min(chapter.heroes.into())];
                let guest = chapter
                    .closing
                    .iter()
                    .map(String::as_str)
                    .find(|who| *who != "narrator" && !heroes.contains(who));
                draw_gathering(&mut self.canvas, campaign.theme(), heroes, guest);
            }
        }
    }

    fn page(&self) -> Page {
        let context = self.context();
        match (self.screen, &self.play) {
            (Screen::Game, _) => hud::page(context),
            (Screen::Pause, play) => {
                menus::pause(context, play.as_ref(), self.fight.is_some(), self.workbench.is_some())
            }
            (Screen::Records, _) if let Some(best) = &self.best => menus::records(context, best),
            (Screen::Map, _) if let Some(campaign) = &self.campaign => adventure::map(context, campaign),
            (Screen::Story, _) if let Some(campaign) = &self.campaign => {
                adventure::story(context, campaign, &self.rulebook.rules)
            }
            (Screen::Party, _) if let Some(party) = self.party() => party::bag(context, party),
            (Screen::Shop, _) if let Some(party) = self.party() => party::shop(context, party, &self.wares()),
            (Screen::Saves, _) => forms::saves(context, &self.saves, &self.rulebook.rules),
            (Screen::Players, _) => forms::players(context, &self.players),
            (Screen::Levels, _) => menus::levels(context, &self.levels),
            (Screen::Editor, _) => self
                .workbench
                .as_ref()
                .map(|bench| editor::page(context, bench, &self.rulebook.rules))
                .unwrap_or_default(),
            (Screen::Battle, _) => self
                .telling()
                .map(|(telling, _)| battle::page(context, telling, self.commander()))
                .unwrap_or_default(),
            (Screen::Finish, Some(play)) => menus::finish(context, play, self.best.as_ref()),
            (Screen::Monitor, _) => monitor::page(context),
            (Screen::Options(tab), _) => options::page(context, tab, &self.languages),
            _ => menus::main(context, self.saves.latest),
        }
    }

    /// The open list if there is one, and else the page.
    pub(super) fn active_page(&self) -> Page {
        match (&self.focus.list, &self.workbench) {
            (None, _) => self.page(),
            (Some(_), Some(bench)) if self.screen == Screen::Editor => editor::dialog(self.context(), bench),
            (Some(_), _) if let (Screen::Party, Some(party)) = (self.screen, self.party()) => {
                party::heroes(self.context(), party, self.item_in_hand)
            }
            (Some(_), _) => options::language_list(self.context(), &self.languages),
        }
    }

    fn telling(&self) -> Option<(Telling<'_>, &Fight)> {
        self.fight.as_ref().map(|fight| (Telling { words: &self.words, battle: &fight.battle }, fight))
    }

    fn scene(&self) -> Value {
        match (self.screen, &self.play, &self.monitor) {
            (Screen::Battle, ..) => {
                self.telling().map(|(telling, fight)| battle::scene(telling, fight)).into()
            }
            (Screen::Editor, ..) => {
                let tip = self.page().control(&self.focus.id).map(|control| control.tip.clone());
                self.workbench.as_ref().map(|bench| editor::scene(self.context(), bench, tip)).into()
            }
            (Screen::Pause, ..) => {
                self.telling().map(|(telling, fight)| battle::log_lines(telling, fight, usize::MAX)).into()
            }
            (Screen::Game, Some(play), _) => {
                let frontier = self.campaign.as_ref().map(|campaign| campaign.progress.cleared);
                hud::scene(self.context(), play, play.outing.chapter == frontier)
            }
            (Screen::Map, ..) => adventure::spots(),
            (Screen::Story, ..) => self.campaign.as_ref().map(adventure::face).into(),
            (Screen::Party | Screen::Shop, ..) => {
                self.party().map(|party| party::cards(self.context(), party)).into()
            }
            (Screen::Monitor, _, Some(monitor)) => monitor.scene(self.context()),
            (Screen::Options(tab), ..) => options::scene(self.context(), tab),
            _ => Value::Null,
        }
    }

    pub(super) fn refresh_view(&mut self) {
        self.tell_focus();
        self.trace.catch_up(self.input.bus());
        let toast = |(message, is_warning)| json!({"text": self.words.text(&message), "on": is_warning});
        let toasts = json(&self.toasts.shown().map(toast).collect::<Value>());
        self.view = View {
            screen: self.screen.name(),
            page: json(&self.page_view()),
            scene: json(&self.scene()),
            toasts,
        };
    }

    fn page_view(&mut self) -> Value {
        let (mut page, mut choices) = (self.page(), self.focus.list.is_some().then(|| self.active_page()));
        let on_page = self.focus.list.as_ref().map_or(&self.focus.id, |(owner, _)| owner).clone();
        let help = page.row_of(&on_page).map(|row| row.help.clone()).unwrap_or_default();
        let room = match self.screen {
            Screen::Battle | Screen::Party | Screen::Shop => SHORT_ROWS,
            Screen::Levels => LIST_ROWS,
            Screen::Editor => usize::MAX,
            _ => PAGE_ROWS,
        };
        self.focus.scroll.cut(&mut page, &on_page, room);
        let list = choices.as_mut().zip(self.focus.list.as_mut()).map(|(choices, (owner, scroll))| {
            scroll.cut(choices, &self.focus.id, LIST_ROWS);
            json!({"owner": owner, "title": choices.title, "lines": choices.lines, "rows": choices.rows, "footer": choices.footer, "scroll": scroll})
        });
        let capture = self.remapping.as_ref().map(|remapping| {
            let ask = match remapping.slot.section {
                Section::Game => message!("capture-ask-key"),
                Section::Editor => message!("capture-ask-chord"),
                Section::Gamepad => message!("capture-ask-pad"),
            };
            let action = page.row_of(&on_page).map(|row| &row.label);
            let hints = self.context().hints("hints-capture");
            json!({"title": action, "ask": self.words.text(&ask), "seconds": remapping.seconds_left(self.now), "hints": hints})
        });
        let mut view = json!(page);
        view["focus"] = self.focus.id.as_str().into();
        view["help"] = help.into();
        view["status"] =
            self.status.as_ref().map(|status| self.words.text(status)).unwrap_or_default().into();
        view["scroll"] = json!(self.focus.scroll);
        view["list"] = list.into();
        view["capture"] = capture.into();
        view
    }
}
