//! Draws what stands in a level besides its tiles.

use gambade_content::Art;
use gambade_core::battle::{Opening, Rules};
use gambade_core::{Activity, Level, ObjectId, ObjectKind, Point, Rect, Side, Tile, World};

use crate::art::colour;
use crate::camera::to_pixels;
use crate::canvas::Style;
use crate::{Canvas, HEIGHT, Scenery, WIDTH, hazards};

/// What every object of one frame is drawn with.
pub struct Moment<'a> {
    pub art: &'a Art,
    pub scenery: Scenery<'a>,
    pub level: &'a Level,
    pub world: &'a World,
    pub rules: &'a Rules,
    /// The view's, in pixels.
    pub corner: Point,
    pub blend: u8,
    /// The spring that threw the hero last, and at which step.
    pub sprung: Option<(ObjectId, u32)>,
    /// Whether it is played, rather than edited.
    pub is_live: bool,
}

impl Moment<'_> {
    /// The top left corner of an area on the canvas, and its bottom right one.
    pub fn corners(&self, area: Rect) -> (Point, Point) {
        [(area.left, area.top), (area.right, area.bottom)]
            .map(|(x, y)| to_pixels(Point::new(x, y)) - self.corner)
            .into()
    }
}

pub fn draw_object(canvas: &mut Canvas, id: ObjectId, moment: &Moment<'_>) {
    let (world, object) = (moment.world, moment.level.object(id));
    let (step, spent) = (world.steps(), world.is_spent(id));
    let area = world.area_of(moment.level, id, moment.blend);
    let at = to_pixels(area.feet()) - moment.corner;
    let bob = [0, 1, 2, 1][(step / 12 % 4) as usize];
    let (name, frame, raised) = match &object.kind {
        ObjectKind::Crumble
        | ObjectKind::Door
        | ObjectKind::LockedDoor
        | ObjectKind::Key
        | ObjectKind::Cracked
        | ObjectKind::Monster { .. }
        | ObjectKind::PathMonster { .. }
            if spent =>
        {
            return;
        }
        ObjectKind::Coin | ObjectKind::Gem if spent => return,
        ObjectKind::Coin => ("coin", (step / 8).wrapping_add(id.0), 2),
        ObjectKind::Gem => ("gem", step / 10, bob),
        ObjectKind::Shop => ("shop", step / 30, 0),
        ObjectKind::Exit => ("exit", step / 8, 0),
        ObjectKind::Checkpoint if world.checkpoint() == Some(id) => ("checkpoint-lit", step / 7, 0),
        ObjectKind::Checkpoint => ("checkpoint", 0, 0),
        ObjectKind::Sign(_) => ("sign", 0, 0),
        ObjectKind::Spring => {
            match moment.sprung.filter(|(spring, _)| *spring == id).map(|(_, at)| step.wrapping_sub(at)) {
                Some(0..3) => ("spring", 1, 0),
                Some(3..14) => ("spring", 2, 0),
                _ => ("spring", 0, 0),
            }
        }
        ObjectKind::Refill if spent => ("refill-spent", 0, 0),
        ObjectKind::Refill => ("refill", step / 8, bob),
        ObjectKind::Switch(_) => ("switch", spent.into(), 0),
        ObjectKind::Key => ("key", step / 8, bob),
        ObjectKind::Chest { .. } => ("chest", spent.into(), 0),
        ObjectKind::Platform(_) | ObjectKind::PathPlatform(_) => {
            return pave_ledge(canvas, area, moment, "platform");
        }
        ObjectKind::Rope => {
            draw_ropes(canvas, object.area, spent, moment);
            return pave_ledge(canvas, area, moment, "log");
        }
        ObjectKind::Cracked => return pave(canvas, area, moment, "cracked", false, |_, _| 0),
        ObjectKind::Light(_) => ("light", step / 20, 0),
        ObjectKind::Brazier(brazier) if spent || brazier.is_lit => ("brazier-lit", step / 6, 0),
        ObjectKind::Brazier(_) => ("brazier", 0, 0),
        ObjectKind::Faller(_) => {
            let (frame, shake) = match world.activity_of(moment.level, id) {
                Activity::Gone => return,
                Activity::Warning => (1, i64::from(step / 2 % 3) - 1),
                activity => (u32::from(activity == Activity::Acting), 0),
            };
            let style = Style::default();
            return canvas.stand(moment.scenery.object("faller", frame), at.x + shake, at.y, style);
        }
        ObjectKind::Crumble => {
            let frame = if world.is_crumbling(id) { 1 + step / 4 % 2 } else { 0 };
            return pave(canvas, area, moment, "crumble", false, |_, _| frame);
        }
        ObjectKind::Door => return pave(canvas, area, moment, "door", false, |_, _| 0),
        ObjectKind::LockedDoor => return pave(canvas, area, moment, "door-locked", false, |_, _| 0),
        ObjectKind::Monster { encounter, .. } | ObjectKind::PathMonster { encounter, .. } => {
            let dissolve = if world.is_in_truce() { 8 } else { 0 };
            let style = Style {
                mirrored: world.facing_of(moment.level, id) == Side::Left,
                dissolve,
                ..Style::default()
            };
            let leader =
                moment.rules.encounter(encounter).map(|encounter| moment.rules[encounter].enemies[0]);
            let picture = match leader {
                Some(leader) => moment.art.figure(&moment.rules[leader].art, "idle").frame(step / 10),
                None => moment.art.frame("object", "encounter", 0),
            };
            canvas.stand(picture, at.x, at.y, style);
            for (opening, name, raised) in [(Opening::Pound, "dazed", 22), (Opening::Dagger, "wounded", 30)] {
                if world.marks_of(id).contains(opening) {
                    canvas.stand(
                        moment.art.frame("object", name, step / 8),
                        at.x,
                        at.y - raised,
                        Style::default(),
                    );
                }
            }
            return;
        }
        _ => return hazards::draw_behind(canvas, id, moment),
    };
    let picture = moment.art.frame("object", name, frame);
    let is_within_reach =
        || world.heroes().any(|(_, hero)| world.within_reach_of(hero, moment.level) == Some(id));
    if moment.is_live && is_within_reach() {
        let glow = Style { silhouette: Some(colour('6')), ..Style::default() };
        [(-1, 0), (1, 0), (0, -1)]
            .into_iter()
            .for_each(|(x, y)| canvas.stand(picture, at.x + x, at.y + y, glow));
    }
    canvas.stand(picture, at.x, at.y - raised, Style::default());
}

/// Up to the ceiling. Once cut, they end short of where the ledge hung.
fn draw_ropes(canvas: &mut Canvas, hung: Rect, is_cut: bool, moment: &Moment<'_>) {
    let ((from, to), (column, row)) = (moment.corners(hung), Point::new(hung.middle().x, hung.top).cell());
    let is_ceiling = |up: &i64| moment.level.terrain().tile(column, row - up) == Tile::Solid;
    let top = (row + 1 - (1..24).find(is_ceiling).unwrap_or(24)) * 16 - moment.corner.y;
    let strand = |x: i64, y: i64| colour(if (x + y / 2) % 2 == 0 { 'd' } else { 'b' });
    for x in [from.x + 5, to.x - 7] {
        canvas.paint(x, top, 2, from.y - top - if is_cut { 20 } else { 0 }, strand);
    }
}

fn pave_ledge(canvas: &mut Canvas, area: Rect, moment: &Moment<'_>, name: &str) {
    pave(canvas, area, moment, name, true, |first, last| 1 + u32::from(last) - u32::from(first));
}

/// Repeats a sprite over an area. `frame` is told whether a cell is the first of its row, and the last.
pub fn pave(
    canvas: &mut Canvas,
    area: Rect,
    moment: &Moment<'_>,
    name: &str,
    one_row: bool,
    frame: impl Fn(bool, bool) -> u32,
) {
    let (from, to) = moment.corners(area);
    let visible = |from: i64, to: i64, size: i64| (from.max(from % 16)..to.min(size)).step_by(16);
    for y in visible(from.y, if one_row { from.y + 1 } else { to.y }, HEIGHT) {
        for x in visible(from.x, to.x, WIDTH) {
            let picture = moment.art.frame("object", name, frame(x == from.x, x + 16 >= to.x));
            let height = if one_row { 16 } else { to.y - y }.min(picture.height() as i64);
            canvas.draw_part(picture, [0, 0, (to.x - x).min(16), height], x, y);
        }
    }
}
