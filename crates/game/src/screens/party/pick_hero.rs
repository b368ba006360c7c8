//! Asks whom to use an item on.

use gambade_core::battle::{Member, SkillId};
use gambade_files::{Message, message};
use gambade_hmi::MenuAction;
use gambade_sound::Effect;

use crate::model::PartyRef;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Control, Page, Row};

pub struct PickHero {
    party: PartyRef,
    item: SkillId,
    status: Option<Message>,
}

impl PickHero {
    pub fn new(party: PartyRef, item: SkillId) -> Self {
        Self { party, item, status: None }
    }
}

impl Screen for PickHero {
    /// A hero's index, or none of them.
    type Command = Option<usize>;

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "dialogs/ChoiceDialog" }
    }

    fn page(&self, services: &Services) -> Page<Option<usize>> {
        let (party, rules) = self.party.get(services);
        let button = |(index, member): (usize, &Member)| {
            let hero = &rules[member.creature];
            let (most_health, most_mana) = hero.at_level(party.level(&rules));
            let state = message!(
                "party-hero-state",
                health = member.health.min(most_health),
                most_health = most_health,
                mana = member.mana.min(most_mana),
                most_mana = most_mana
            );
            let name = services.translations().name_of("creature", &hero.id);
            Control {
                note: services.say(state),
                is_faint: !party.clone().use_item(&rules, self.item, index),
                ..Control::button(format!("party/hero/{index}"), name, Some(index))
            }
        };
        Page {
            title: services.translations().name_of("skill", &rules[self.item].id),
            rows: Row::column(party.members.iter().enumerate().map(button)),
            corner: Some(services.button("party/cancel", "cancel", None)),
            status: services.say_if(&self.status),
            ..Page::default()
        }
    }

    fn run(&mut self, hero: Option<usize>, services: &mut Services) -> Transition {
        let Some(hero) = hero else { return Transition::Pop };
        if self.party.use_item(self.item, hero, services) {
            services.audio.answer_with(Effect::Heal);
            return Transition::Pop;
        }
        services.audio.answer_with(Effect::Refuse);
        self.status = Some(message!("party-no-use"));
        Transition::Stay
    }

    /// Its item may be another by now.
    fn follow_pack(&mut self, _: &mut Services) -> Option<Transition> {
        Some(Transition::Pop)
    }

    fn focused(&mut self, _: &Option<usize>) -> bool {
        self.status.take().is_some()
    }

    /// The heroes' cards are side by side.
    fn translate(&self, action: MenuAction) -> Option<MenuAction> {
        Some(match action {
            MenuAction::Left => MenuAction::Up,
            MenuAction::Right => MenuAction::Down,
            other => other,
        })
    }
}
