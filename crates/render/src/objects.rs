//! Draws what stands in a level besides its tiles.

use gambade_content::Art;
use gambade_core::battle::Rules;
use gambade_core::{Level, ObjectId, ObjectKind, Point, Rect, Side, World};

use crate::art::colour;
use crate::camera::to_pixels;
use crate::canvas::Style;
use crate::{Canvas, HEIGHT, WIDTH};

/// What every object of one frame is drawn with.
pub struct Moment<'a> {
    pub art: &'a Art,
    pub level: &'a Level,
    pub world: &'a World,
    pub rules: &'a Rules,
    /// The view's, in pixels.
    pub corner: Point,
    pub blend: u8,
    /// The spring that threw the hero last, and at which step.
    pub sprung: Option<(ObjectId, u32)>,
    /// Whether what the hero can use is outlined.
    pub glows: bool,
}

pub fn draw_object(canvas: &mut Canvas, id: ObjectId, moment: &Moment<'_>) {
    let (world, object) = (moment.world, moment.level.object(id));
    let (step, spent) = (world.steps(), world.is_spent(id));
    let feet = object.area_at(step.saturating_sub(1)).feet().toward(
        object.area_at(step).feet(),
        moment.blend.into(),
        256,
    );
    let area = object.area.shifted(feet - object.area.feet());
    let at = to_pixels(feet) - moment.corner;
    let bob = [0, 1, 2, 1][(step / 12 % 4) as usize];
    let (name, frame, raised) = match &object.kind {
        ObjectKind::Crumble
        | ObjectKind::Door
        | ObjectKind::LockedDoor
        | ObjectKind::Key
        | ObjectKind::Monster { .. }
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
        ObjectKind::Platform(_) => {
            return pave(canvas, area, moment, "platform", true, |first, last| {
                1 + u32::from(last) - u32::from(first)
            });
        }
        ObjectKind::Crumble => {
            let frame = if world.is_crumbling(id) { 1 + step / 4 % 2 } else { 0 };
            return pave(canvas, area, moment, "crumble", false, |_, _| frame);
        }
        ObjectKind::Door => return pave(canvas, area, moment, "door", false, |_, _| 0),
        ObjectKind::LockedDoor => return pave(canvas, area, moment, "door-locked", false, |_, _| 0),
        ObjectKind::Monster { encounter, patrol } => {
            let dissolve = if world.is_in_truce() { 8 } else { 0 };
            let style = Style { mirrored: patrol.facing(step) == Side::Left, dissolve, ..Style::default() };
            let leader =
                moment.rules.encounter(encounter).map(|encounter| moment.rules[encounter].enemies[0]);
            let picture = match leader {
                Some(leader) => moment.art.figure(&moment.rules[leader].art, "idle").frame(step / 10),
                None => moment.art.frame("object", "encounter", 0),
            };
            return canvas.stand(picture, at.x, at.y, style);
        }
        _ => return,
    };
    let picture = moment.art.frame("object", name, frame);
    let is_within_reach =
        || world.heroes().any(|(_, hero)| world.within_reach_of(hero, moment.level) == Some(id));
    if moment.glows && is_within_reach() {
        let glow = Style { silhouette: Some(colour('6')), ..Style::default() };
        [(-1, 0), (1, 0), (0, -1)]
            .into_iter()
            .for_each(|(x, y)| canvas.stand(picture, at.x + x, at.y + y, glow));
    }
    canvas.stand(picture, at.x, at.y - raised, Style::default());
}

/// Repeats a sprite over an area. `frame` is told whether a cell is the first of its row, and the last.
fn pave(
    canvas: &mut Canvas,
    area: Rect,
    moment: &Moment<'_>,
    name: &str,
    one_row: bool,
    frame: impl Fn(bool, bool) -> u32,
) {
    let (from, to) = (
        to_pixels(Point::new(area.left, area.top)) - moment.corner,
        to_pixels(Point::new(area.right, area.bottom)) - moment.corner,
    );
    let visible = |from: i64, to: i64, size: i64| (from.max(from % 16)..to.min(size)).step_by(16);
    for y in visible(from.y, if one_row { from.y + 1 } else { to.y }, HEIGHT) {
        for x in visible(from.x, to.x, WIDTH) {
            let picture = moment.art.frame("object", name, frame(x == from.x, x + 16 >= to.x));
            let height = if one_row { 16 } else { to.y - y }.min(picture.height() as i64);
            canvas.draw_part(picture, [0, 0, (to.x - x).min(16), height], x, y);
        }
    }
}
