//! Where each actor of a scene is, and how they look, at a moment of it.

use std::time::Duration;

use gambade_content::Pack;
use gambade_core::{Movement, Point, StoryLine};
use gambade_render::{Actor, WIDTH};

/// How long the act of a line takes.
pub const ACT_TIME: Duration = Duration::from_millis(1000);
const FRAMES_IN_AN_ACT: f64 = 10.0;
/// Between two heroes, in pixels.
const SPACING: i64 = 52;
const GUEST_PLACE: i64 = 460;
/// How far one who goes forward comes from the other side.
const ARMS_LENGTH: i64 = 90;

pub struct Troupe<'a> {
    pack: &'a Pack,
    /// By their ids, the leader first.
    heroes: Vec<&'a str>,
    guest: Option<&'a str>,
    lines: &'a [StoryLine],
    /// Whether the heroes cheer when they have nothing else to do.
    is_finale: bool,
}

fn actor_of(line: &StoryLine) -> Option<&str> {
    line.act.actor.as_deref().or(line.speaker.as_deref())
}

impl<'a> Troupe<'a> {
    /// Its guest is the first speaker who is not one of `heroes`. A finale has none.
    pub fn new(pack: &'a Pack, heroes: Vec<&'a str>, lines: &'a [StoryLine], is_finale: bool) -> Self {
        let mut speakers = lines.iter().filter_map(|line| line.speaker.as_deref());
        let guest = speakers.find(|id| !is_finale && !heroes.contains(id) && pack.figure(id).is_some());
        Self { pack, heroes, guest, lines, is_finale }
    }

    /// From back to front, `time` into the line `read`.
    pub fn at(&self, read: usize, time: Duration) -> Vec<Actor<'a>> {
        let done = time.div_duration_f64(ACT_TIME).min(1.0);
        let front = if self.guest.is_some() { 290 } else { 294 + SPACING / 2 * self.heroes.len() as i64 };
        let ahead = if self.guest.is_some() { GUEST_PLACE - ARMS_LENGTH } else { front + SPACING };
        let heroes = self
            .heroes
            .iter()
            .enumerate()
            .rev()
            .map(|(index, id)| (*id, front - SPACING * index as i64, ahead));
        let all = self.guest.map(|id| (id, GUEST_PLACE, front + ARMS_LENGTH)).into_iter().chain(heroes);
        let mut actors: Vec<_> = all
            .filter_map(|(id, home, ahead)| Some((id, self.actor(id, home, ahead, read, done)?)))
            .collect();
        let line = self.lines.get(read);
        let lead = line.and_then(actor_of);
        actors.sort_by_key(|(id, _)| Some(*id) == lead);
        let prop = line.and_then(|line| line.act.prop.as_ref()).map(|(subject, name)| {
            // What the narrator tells of comes from the guest.
            let holder =
                if line.is_some_and(|line| line.speaker.is_none()) { self.guest.or(lead) } else { lead };
            let holder = actors.iter().find(|(id, _)| Some(*id) == holder).map(|(_, actor)| actor);
            let (x, height) =
                holder.map_or((WIDTH / 2, 64), |it| (it.feet.x, 2 * it.picture.height() as i64));
            let risen = (height as f64 * (0.5 + 0.55 * (1.0 - (1.0 - done).powi(3)))) as i64;
            Actor {
                picture: self.pack.art.frame(subject, name, 0),
                feet: Point::new(x, risen),
                is_turned: false,
            }
        });
        actors.into_iter().map(|(_, actor)| actor).chain(prop).collect()
    }

    /// `done` is from 0 to 1 of the line's act.
    fn actor(&self, id: &str, home: i64, ahead: i64, read: usize, done: f64) -> Option<Actor<'a>> {
        let is_guest = self.guest == Some(id);
        let after = |x, line: &StoryLine| match line.act.movement {
            Some(Movement::Forward) if actor_of(line) == Some(id) => ahead,
            Some(Movement::Leave) if actor_of(line) == Some(id) => {
                if is_guest {
                    WIDTH + 100
                } else {
                    -100
                }
            }
            Some(Movement::Back) if actor_of(line) == Some(id) => home,
            // Only one has the front of the stage.
            Some(Movement::Forward) if x == ahead => home,
            _ => x,
        };
        let from = self.lines.iter().take(read).fold(home, after);
        let to = self.lines.get(read).map_or(from, |line| after(from, line));
        let act = self.lines.get(read).filter(|line| actor_of(line) == Some(id)).map(|line| &line.act);
        let (walked, wave) =
            ((1.5 * done).min(1.0), |turns: f64| (done * turns * std::f64::consts::PI).sin());
        let (shake, hop) = match act.and_then(|act| act.movement) {
            Some(Movement::Shake) => (4.0 * wave(12.0), 0.0),
            Some(Movement::Hop) => (0.0, 22.0 * wave(2.0).abs()),
            _ => (0.0, 0.0),
        };
        let is_walking = from != to && walked < 1.0;
        let at_rest = if self.is_finale { "cheer" } else { "idle" };
        let pose =
            if is_walking { "run" } else { act.and_then(|act| act.pose.as_deref()).unwrap_or(at_rest) };
        Some(Actor {
            picture: self.pack.posed(id, pose)?.frame((done * FRAMES_IN_AN_ACT) as u32),
            feet: Point::new(from + ((to - from) as f64 * walked + shake) as i64, hop as i64),
            is_turned: if is_walking { to < from } else { is_guest },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_act_of_the_adventure_has_its_actor_on_stage_and_a_sound_that_exists() {
        let pack = Pack::built_in();
        let party: Vec<&str> =
            pack.rules().balance.party.iter().map(|&hero| &*pack.rules()[hero].id).collect();
        for chapter in &pack.adventure.chapters {
            let troupe =
                Troupe::new(&pack, party[..chapter.heroes.into()].to_vec(), &chapter.closing_scene, false);
            for line in &chapter.closing_scene {
                let is_there = |id| troupe.heroes.contains(&id) || troupe.guest == Some(id);
                assert!(line.act.movement.is_none() || actor_of(line).is_some_and(is_there), "{}", line.text);
                let is_known = |name| gambade_sound::Effect::ALL.iter().any(|effect| effect.name() == name);
                assert!(line.act.sound.as_deref().is_none_or(is_known), "{}", line.text);
            }
        }
    }

    #[test]
    fn fenn_walks_up_to_old_tusk_the_thorn_comes_out_and_he_leaves() {
        let pack = Pack::built_in();
        let troupe =
            Troupe::new(&pack, vec!["scout", "druid"], &pack.adventure.chapters[3].closing_scene, false);
        let [before, after] = [Duration::ZERO, ACT_TIME].map(|time| troupe.at(1, time));
        let ([.., fenn, thorn], [.., fenn_later, thorn_later]) = (&before[..], &after[..]) else { panic!() };
        assert_eq!(
            (fenn.feet.x, fenn_later.feet.x, thorn.feet.x),
            (238, GUEST_PLACE - ARMS_LENGTH, GUEST_PLACE)
        );
        assert!(
            thorn.picture == pack.art.frame("prop", "thorn", 0) && thorn_later.feet.y > thorn.feet.y + 40
        );
        assert!(troupe.at(7, Duration::ZERO)[0].feet.x > WIDTH);
    }
}
