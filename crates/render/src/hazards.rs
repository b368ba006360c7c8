//! Draws wind, water and the dangers that move: what lies behind the heroes, and what lies over them.

use gambade_core::{Activity, ObjectId, ObjectKind, PIXEL, Point, Pointing, Rect, Shooter, TILE};

use crate::art::{colour, scatter};
use crate::camera::to_pixels;
use crate::canvas::Style;
use crate::objects::{Moment, pave};
use crate::{Canvas, HEIGHT, WIDTH};

/// One streak of wind for each square of this many pixels.
const STREAK_SPACING: i64 = 28;

pub fn draw_behind(canvas: &mut Canvas, id: ObjectId, moment: &Moment<'_>) {
    let object = moment.level.object(id);
    match &object.kind {
        ObjectKind::Wind(wind) => draw_streaks(canvas, object.area, wind.0, '6', moment),
        ObjectKind::Shooter(shooter) => draw_shooter(canvas, id, shooter, moment),
        ObjectKind::Saw(path) => {
            let corners: Vec<Point> = path
                .corners()
                .map(|corner| to_pixels(object.area.middle() + corner) - moment.corner)
                .collect();
            corners.windows(2).for_each(|pair| draw_track(canvas, pair[0], pair[1]));
        }
        _ => {}
    }
}

/// It lies behind the terrain, so that rock, spikes and swimmers keep their colours.
pub fn draw_depths(canvas: &mut Canvas, id: ObjectId, moment: &Moment<'_>) {
    let object = moment.level.object(id);
    if let ObjectKind::Water(_) = object.kind {
        let (from, to) = moment.corners(object.area);
        canvas.tint(from.x, from.y + 2, to.x - from.x, to.y - from.y - 2, colour('l'));
    }
}

/// Its surface and its currents. The dark covers these.
pub fn draw_water(canvas: &mut Canvas, id: ObjectId, moment: &Moment<'_>) {
    let (object, step) = (moment.level.object(id), moment.world.steps());
    match &object.kind {
        ObjectKind::Water(_) => pave(canvas, object.area, moment, "water-top", true, |_, _| step / 10),
        ObjectKind::Current(current) => draw_streaks(canvas, object.area, current.0, 'n', moment),
        _ => {}
    }
}

/// These show even in the dark.
pub fn draw_danger(canvas: &mut Canvas, id: ObjectId, moment: &Moment<'_>) {
    let (world, level, step) = (moment.world, moment.level, moment.world.steps());
    let centred = |canvas: &mut Canvas, name, frame, middle: Point| {
        let (picture, at) = (moment.scenery.object(name, frame), to_pixels(middle) - moment.corner);
        let (x, y) = (at.x, at.y + (picture.height() as i64 + 1) / 2);
        // A red outline tells a danger from a bush or a coin.
        let outline = Style { silhouette: Some(colour('q')), ..Style::default() };
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            canvas.stand(picture, x + across, y + down, outline);
        }
        canvas.stand(picture, x, y, Style::default());
    };
    let (area, activity) = (world.area_of(level, id, moment.blend), world.activity_of(level, id));
    match &level.object(id).kind {
        ObjectKind::Saw(_) => {
            centred(canvas, "saw", step / 3, area.middle());
        }
        ObjectKind::Faller(_) if matches!(activity, Activity::Warning | Activity::Acting) => {
            crate::objects::draw_object(canvas, id, moment);
        }
        ObjectKind::Shooter(shooter) => {
            let lag = Point::default().toward(shooter.velocity(), 256 - i64::from(moment.blend), 256);
            shooter.shots(level, id, world).for_each(|shot| centred(canvas, "shot", step / 4, shot - lag));
        }
        ObjectKind::Chaser(chaser) if activity == Activity::Acting => {
            draw_front(canvas, area, chaser.heading(), moment);
            if chaser.is_boss() {
                draw_boss(canvas, area, chaser.heading(), moment);
            }
        }
        _ => {}
    }
}

fn draw_shooter(canvas: &mut Canvas, id: ObjectId, shooter: &Shooter, moment: &Moment<'_>) {
    let frame = match moment.world.activity_of(moment.level, id) {
        Activity::Warning if moment.is_live => 1,
        Activity::Acting => 2,
        _ => 0,
    };
    let (Point { x, y }, at) =
        (shooter.velocity(), to_pixels(moment.level.object(id).area.feet()) - moment.corner);
    let is_upright = y.abs() > x.abs();
    let style = Style { mirrored: x < 0, flipped: is_upright && y > 0, ..Style::default() };
    canvas.stand(
        moment.scenery.object(if is_upright { "shooter-up" } else { "shooter" }, frame),
        at.x,
        at.y,
        style,
    );
}

/// Dots along a saw's way, so that it shows where the saw will come.
fn draw_track(canvas: &mut Canvas, from: Point, to: Point) {
    let dots = ((to.x - from.x).abs().max((to.y - from.y).abs()) / 6).clamp(1, WIDTH);
    for at in (0..=dots).map(|dot| from.toward(to, dot, dots)) {
        canvas.fill(at.x - 1, at.y - 1, 2, 2, colour('3'));
    }
}

/// Short lines that drift the way that it pushes.
fn draw_streaks(canvas: &mut Canvas, area: Rect, velocity: Point, letter: char, moment: &Moment<'_>) {
    let (from, to) = moment.corners(area);
    let drift = to_pixels(velocity * (2 * i64::from(moment.world.steps()))) - moment.corner;
    let length = velocity.x.abs().max(velocity.y.abs()).max(1);
    let squares = |from: i64, to: i64, size: i64, drift: i64| {
        (from.max(0) - drift).div_euclid(STREAK_SPACING) - 1
            ..=(to.min(size) - drift).div_euclid(STREAK_SPACING) + 1
    };
    for row in squares(from.y, to.y, HEIGHT, drift.y) {
        for column in squares(from.x, to.x, WIDTH, drift.x) {
            let chance = i64::from(scatter(column, row));
            let head =
                Point::new(column, row) * STREAK_SPACING + drift + Point::new(chance % 23, chance / 23 % 23);
            for at in (0..5 + chance % 6).map(|back| head - Point::default().toward(velocity, back, length)) {
                if (from.x..to.x).contains(&at.x) && (from.y..to.y).contains(&at.y) {
                    canvas.fill(at.x, at.y, 1, 1, colour(letter));
                }
            }
        }
    }
}

/// At the front of what chases, level with the hero: the first enemy of the level's battle that cannot be fled.
fn draw_boss(canvas: &mut Canvas, area: Rect, heading: Pointing, moment: &Moment<'_>) {
    let (rules, step) = (moment.rules, moment.world.steps());
    let mut battles = moment.level.objects().iter().filter_map(|it| rules.encounter(it.kind.encounter()?));
    let Some(boss) = battles.find(|&id| !rules[id].can_flee) else { return };
    let picture = moment.art.figure(&rules[rules[boss].enemies[0]].art, "attack").frame(step / 6);
    let ((from, to), (width, height)) =
        (moment.corners(area), (picture.width as i64, picture.height() as i64));
    let bob = i64::from(step / 4 % 4);
    let (x, y) = (WIDTH / 2 + bob, (HEIGHT * 2 / 3).min(to.y).max(from.y + height) - bob);
    let (x, y) = match heading {
        Pointing::Right => (to.x - width / 2, y),
        Pointing::Left => (from.x + width / 2, y),
        Pointing::Up => (x, from.y + height - bob),
        Pointing::Down => (x, to.y - bob),
    };
    canvas.stand(picture, x, y, Style { mirrored: heading == Pointing::Left, ..Style::default() });
}

/// Its pattern moves with its front.
fn draw_front(canvas: &mut Canvas, area: Rect, heading: Pointing, moment: &Moment<'_>) {
    let (from, to) = moment.corners(area);
    let is_sideways = matches!(heading, Pointing::Left | Pointing::Right);
    let (edge, fill) = if is_sideways { ("chaser", "chaser-fill") } else { ("flood", "flood-fill") };
    let (edge, fill) =
        (moment.art.frame("object", edge, moment.world.steps() / 8), moment.art.frame("object", fill, 0));
    let (size, cell) = (to - from, TILE / PIXEL);
    canvas.paint(from.x, from.y, size.x, size.y, |x, y| {
        let (depth, along) = match heading {
            Pointing::Right => (size.x - 1 - x, y),
            Pointing::Left => (x, y),
            Pointing::Up => (y, x),
            Pointing::Down => (size.y - 1 - y, x),
        };
        // A chaser has an edge at its back too.
        let depth = if is_sideways && size.x - 1 - depth < cell { size.x - 1 - depth } else { depth };
        let (x, y) =
            if is_sideways { (cell - 1 - depth % cell, along % cell) } else { (along % cell, depth % cell) };
        if depth < cell { edge } else { fill }.pixel(x as usize, y as usize)
    });
}
