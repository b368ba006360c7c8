//! The dust, sparks and trails that each event leaves.

use gambade_core::{GameEvent, Level, ObjectKind, Point, TILE, Talent, Technique, World};

use crate::figure::Figure;
use crate::particles::Particles;

pub fn show(event: GameEvent, figure: &mut Figure, particles: &mut Particles, level: &Level, world: &World) {
    let middle = |feet: Point| feet - Point::new(0, TILE / 2);
    let (of, hero) = (|id| middle(world.area_of(level, id, u8::MAX).feet()), middle(figure.feet));
    if let GameEvent::Switched(id) | GameEvent::Lit(id) = event
        && let Some(door) = level.object(id).kind.door()
    {
        particles.burst(of(door), 24, "456");
    }
    match event {
        GameEvent::Jumped | GameEvent::WallJumped => particles.dust(figure.feet_before, 5),
        GameEvent::Landed => particles.dust(figure.feet, 7),
        GameEvent::Dashed | GameEvent::Lagged | GameEvent::Rejoined => particles.burst(hero, 8, "n6"),
        GameEvent::Died => particles.burst(hero, 36, "q6rt"),
        GameEvent::Crumbled(id) => particles.dust(of(id), 6),
        GameEvent::Refilled(id) => particles.burst(of(id), 12, "oj6"),
        GameEvent::TookCoin(id) => particles.burst(of(id), 5, "t6"),
        GameEvent::TookGem(id) => particles.burst(of(id), 40, "wo6t"),
        GameEvent::Checkpoint(id)
        | GameEvent::Rested(id)
        | GameEvent::TookKey(id)
        | GameEvent::Unlocked(id)
        | GameEvent::Opened(id) => particles.burst(of(id), 16, "ts6"),
        GameEvent::Technique(technique) => show_technique(technique, figure, particles, world.steps()),
        GameEvent::Swapped => particles.burst(hero, 12, "6t"),
        GameEvent::Used(Talent::Dagger) => figure.strike(("attack", 1), world.steps()),
        GameEvent::Used(Talent::Leaf) => {
            figure.strike(("cast", 0), world.steps());
            particles.burst(figure.feet, 12, "hij");
        }
        GameEvent::Slammed => {
            [-700, 700].into_iter().for_each(|x| particles.jet(figure.feet, Point::new(x, -60), 10, "56"))
        }
        GameEvent::Bounced => particles.burst(figure.feet, 10, "6t"),
        GameEvent::Swam => particles.jet(hero, Point::new(0, -200), 4, "n6"),
        GameEvent::Entered(id) if matches!(level.object(id).kind, ObjectKind::Water(_)) => {
            particles.jet(hero, Point::new(0, -700), 16, "mn6")
        }
        GameEvent::Broke(id) | GameEvent::Shattered(id) => particles.burst(of(id), 18, "345"),
        GameEvent::Lit(id) => particles.jet(of(id), Point::new(0, -600), 20, "rst"),
        GameEvent::Cut(id) | GameEvent::Marked(id) => particles.burst(of(id), 10, "d6"),
        _ => {}
    }
}

/// Each has a colour and a spray of its own.
fn show_technique(technique: Technique, figure: &mut Figure, particles: &mut Particles, step: u32) {
    let back = figure.hero().map_or(0, |hero| -hero.facing().sign());
    let (letters, spray) = match technique {
        Technique::LongJump => ("t6", Point::new(back * 600, -350)),
        Technique::Skim => ("rs", Point::new(back * 900, -40)),
        Technique::WallBounce => ("wx", Point::new(0, 800)),
        Technique::Lift => ("ij", Point::new(0, -600)),
        Technique::Hop => ("se", Point::new(back * 250, -550)),
        Technique::Graze => ("65", Point::new(back * 500, 400)),
        _ => ("on", Point::new(-back * 700, 0)),
    };
    particles.jet(figure.feet_before, spray, 16, letters);
    letters.chars().take(1).for_each(|letter| figure.streak(letter, step));
}
