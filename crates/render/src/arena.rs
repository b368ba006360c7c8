//! Draws a battle: the backdrop and the fighters for every state alike, then what the state adds.

use gambade_content::{Art, Picture};
use gambade_core::Point;
use gambade_core::battle::{Aim, Battle, Condition, Fighter, FighterState, Intent, School, State, Targets};

use crate::art::colour;
use crate::backdrop::draw_sky;
use crate::canvas::Style;
use crate::{Canvas, Comfort, HEIGHT, Scenery, WIDTH};

/// Where the die lands: the middle of its number.
pub const DIE: Point = Point::new(330, 150);
/// The feet of the back row and of the front row.
const ROWS: [i64; 2] = [190, 246];

/// What a battle's picture needs besides the battle.
#[derive(Debug, Clone, Copy)]
pub struct BattleLook {
    /// In steps.
    pub time: u32,
    /// Those whom the player is pointing at.
    pub pointed: Targets,
    /// Whether a die lies on the ground.
    pub die_landed: bool,
    /// What the player can bear.
    pub comfort: Comfort,
}

fn at_rest<'a>(art: &'a Art, battle: &Battle, fighter: &Fighter) -> &'a Picture {
    art.figure(&battle.rules()[fighter.creature].art, "idle").frame(0)
}

/// Where a fighter's feet rest, and how tall it stands, in pixels. Each side zigzags away from the middle.
pub fn fighter_place(art: &Art, battle: &Battle, index: usize) -> (Point, i64) {
    let (fighters, fighter) = (battle.arena().fighters(), &battle.arena().fighters()[index]);
    let side = || fighters.iter().filter(|other| other.is_hero == fighter.is_hero);
    let (slot, count, picture) =
        (i64::from(fighter.slot), side().count() as i64, at_rest(art, battle, fighter));
    // A large figure needs more room for its parts.
    let is_crowded = side().any(|other| at_rest(art, battle, other).width > 48);
    let stride = match count {
        ..=4 if is_crowded => 66,
        ..=5 => 50,
        _ => 36,
    };
    let x = if fighter.is_hero { 440 + slot * 44 } else { 170 + (count - 1) * stride / 2 - slot * stride };
    let y = if count == 1 { ROWS[1] - 6 } else { ROWS[slot as usize % 2] };
    let empty_rows = picture.pixels.iter().position(|pixel| *pixel != 0).unwrap_or(0) / picture.width.max(1);
    (Point::new(x, y), 2 * (picture.height() - empty_rows) as i64)
}

/// Draws one frame of a battle.
pub fn paint_battle(canvas: &mut Canvas, scenery: Scenery<'_>, battle: &Battle, look: BattleLook) {
    draw_scenery(canvas, scenery, look.time);
    let art = scenery.art;
    let (fighters, show) = (battle.arena().fighters(), battle.state().show(battle.rules()));
    let mut indices: Vec<usize> = (0..fighters.len()).collect();
    indices.sort_by_key(|&index| (feet(art, battle, index).y, fighters[index].state != FighterState::Normal));
    indices.iter().for_each(|&index| draw_fighter(canvas, art, battle, index, look));
    indices.iter().for_each(|&index| draw_marks(canvas, art, battle, index, look));
    if let Some((plan, progress)) = show.effect {
        let effect =
            art.get("effect", &battle.rules()[plan.skill].effect).map_or(&[][..], |sprite| sprite.frames());
        let style = Style { doubled: true, mirrored: fighters[plan.actor].is_hero, ..Style::default() };
        for ((at, height), picture) in plan.targets.filter_map(|target| {
            Some((
                fighter_place(art, battle, target),
                effect.get(usize::from(progress) * effect.len() / 256)?,
            ))
        }) {
            canvas.stand(picture, at.x, at.y + 2 - (height - 64).max(0) / 2, style);
        }
    }
    if show.rolling {
        let hop = [0, 7, 12, 14, 12, 7][(look.time / 2 % 6) as usize];
        canvas.draw(art.frame("battle", "die", look.time / 3 % 4), DIE.x - 18, DIE.y - 19 - hop);
    } else if look.die_landed {
        canvas.draw(art.frame("battle", "die", 4), DIE.x - 18, DIE.y - 19);
    }
    let blow = fighters.iter().find_map(|fighter| match fighter.state {
        FighterState::Blinking(steps @ ..8) if fighter.is_hero || !fighter.is_standing() => Some(8 - steps),
        _ => None,
    });
    canvas.shake(blow.filter(|_| look.comfort.shake).unwrap_or(0));
    let band = HEIGHT / 2 * i64::from(show.bands) / 255;
    [0, HEIGHT - band].into_iter().for_each(|y| canvas.fill(0, y, WIDTH, band, colour('0')));
    canvas.veil(colour('0'), u32::from(show.fade) * 16 / 255);
}

fn draw_scenery(canvas: &mut Canvas, scenery: Scenery<'_>, time: u32) {
    let (far, ground) = (scenery.sprite("far", 0), scenery.sprite("arena", 0));
    draw_sky(canvas, scenery, 100, i64::from(time / 24));
    canvas.draw_across(far, 0, 190 - far.height() as i64);
    canvas.draw_across(ground, 0, HEIGHT - ground.height() as i64);
}

fn feet(art: &Art, battle: &Battle, index: usize) -> Point {
    let (home, fighter) = (fighter_place(art, battle, index).0, &battle.arena().fighters()[index]);
    let beside = |target| {
        let width = |index: usize| at_rest(art, battle, &battle.arena().fighters()[index]).width as i64;
        let gap = (width(index) + width(target)) * 5 / 8;
        fighter_place(art, battle, target).0 + Point::new(if fighter.is_hero { gap } else { -gap }, 1)
    };
    match fighter.state {
        FighterState::Moving(target, progress) => home.toward(beside(target), progress.into(), 255),
        FighterState::Attacking(Some(target), _) => beside(target),
        FighterState::Blinking(steps @ ..8) => home + Point::new(i64::from(steps / 2 % 2) * 4 - 2, 0),
        _ => home,
    }
}

fn pose<'a>(art: &'a Art, battle: &Battle, index: usize, time: u32) -> Option<&'a Picture> {
    let fighter = &battle.arena().fighters()[index];
    let (name, frame) = match (fighter.state, fighter.is_hero) {
        (FighterState::Fallen, false) => return None,
        (FighterState::Fallen, true) => ("fallen", 0),
        (FighterState::Blinking(_), _) => ("hurt", 0),
        (FighterState::Moving(..), true) => ("run", time / 3),
        (FighterState::Attacking(Some(_), steps), true) => ("attack", u32::from(steps / 6).min(2)),
        (FighterState::Attacking(None, _), true) => ("cast", time / 6),
        (FighterState::Attacking(target, steps), false) => {
            ("attack", u32::from(steps >= if target.is_some() { 6 } else { 18 }))
        }
        (_, true) if matches!(battle.state(), State::Victory(_)) => ("cheer", time / 14 + index as u32),
        (_, false) if fighter.winding_up.is_some() => ("attack", 0),
        _ => ("idle", time / 11 + index as u32),
    };
    Some(art.figure(&battle.rules()[fighter.creature].art, name).frame(frame))
}

fn draw_fighter(canvas: &mut Canvas, art: &Art, battle: &Battle, index: usize, look: BattleLook) {
    let Some(picture) = pose(art, battle, index, look.time) else { return };
    let (fighter, at) = (&battle.arena().fighters()[index], feet(art, battle, index));
    let style = Style { doubled: true, mirrored: fighter.is_hero, ..Style::default() };
    let radius = picture.width as i64 * 5 / 8;
    let in_shadow =
        |x: i64, y: i64| (x - radius).pow(2) * 16 + (y - 4).pow(2) * radius * radius < 16 * radius * radius;
    canvas.paint(at.x - radius, at.y - 5, 2 * radius, 9, |x, y| {
        if in_shadow(x, y) && (x + y) % 2 == 0 { colour('0') } else { 0 }
    });
    if look.pointed.contains(index) {
        let glow = Style { silhouette: Some(colour('t')), ..style };
        [(-2, 0), (2, 0), (0, -2)]
            .into_iter()
            .for_each(|(x, y)| canvas.stand(picture, at.x + x, at.y + y, glow));
    }
    let style = match fighter.state {
        FighterState::Blinking(0..3 | 6..9) if look.comfort.flashes => {
            Style { silhouette: Some(colour('6')), ..style }
        }
        FighterState::Blinking(steps @ 12..) if !fighter.is_standing() && !fighter.is_hero => {
            Style { dissolve: 2 * u32::from(steps - 12), ..style }
        }
        _ => style,
    };
    canvas.stand(picture, at.x, at.y, style);
}

fn intent_name(intent: Intent, battle: &Battle) -> &'static str {
    match intent {
        Intent::Use(skill) => match (battle.rules()[skill].aim, battle.rules()[skill].school) {
            (Aim::Foe, School::Attack) => "attack",
            (Aim::Foe, _) => "spell",
            (Aim::Foes, _) => "all",
            _ => "help",
        },
        Intent::WindUp(_) => "wind-up",
        Intent::Unleash(_) => "unleash",
        Intent::Summon(_) => "summon",
        Intent::Fuse(_) => "fuse",
        Intent::Explode(_) => "explode",
        Intent::Feed(_) => "help",
        _ => "dazed",
    }
}

/// Traits and conditions at its side, an enemy's intent by its head, and a cursor over whoever is choosing or being chosen.
fn draw_marks(canvas: &mut Canvas, art: &Art, battle: &Battle, index: usize, look: BattleLook) {
    let (fighter, (at, height)) = (&battle.arena().fighters()[index], fighter_place(art, battle, index));
    let conditions = Condition::NAMED
        .into_iter()
        .filter(|(_, condition)| fighter.turns_of(*condition) > 0)
        .map(|(name, _)| name);
    let traits = battle.arena().traits(index);
    let others = [
        ("flying", traits.flies > 0),
        ("spiked", traits.spikes > 0),
        ("shielding", traits.shields > 0),
        ("enraging", traits.enrages > 0),
        ("feeding", traits.feeds > 0),
        ("regrowing", traits.regrows.is_some()),
        ("exposed", fighter.exposed > 0),
    ];
    let others =
        others.into_iter().filter(|(_, applies)| *applies && fighter.is_standing()).map(|(name, _)| name);
    let returning = fighter.back_in_round.map(|_| "regrowing");
    for (name, row) in others.chain(returning).chain(conditions).zip(1..) {
        canvas.draw(
            art.frame("icon", name, 0),
            at.x + if fighter.is_hero { 18 } else { -28 },
            at.y - 10 * row,
        );
    }
    if let Some(intent) =
        battle.arena().intent(battle.rules(), index).filter(|_| battle.state().awaits_order())
    {
        let reach = (at_rest(art, battle, fighter).width as i64 * 5 / 8).max(21);
        canvas.draw(
            art.frame("intent", intent_name(intent, battle), 0),
            at.x + reach,
            at.y - height.max(30) - 4,
        );
    }
    let is_choosing = matches!(battle.state(), State::Menu(_))
        && battle.arena().actor().is_some_and(|(actor, _)| actor == index);
    if is_choosing {
        let bob = [0, 1, 2, 1][(look.time / 6 % 4) as usize];
        canvas.stand(art.frame("battle", "cursor", 0), at.x, at.y - height - 3 - bob, Style::default());
    }
}
