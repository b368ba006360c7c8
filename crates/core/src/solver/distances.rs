//! How far each cell is from what a search wants. It knows walls, ledges and doors, but no gravity.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::{Level, ObjectId, ObjectKind, PIXEL, Point, Rect, TILE, Talent, Tile, World};

pub(crate) type Cell = (i64, i64);

/// What it costs to open something, in tiles.
const OPENING: u32 = 6;
/// What it costs to cross spikes, which a pound can.
const SPIKES: u32 = 4;
/// What it costs to go over the top of the map, which a maker seldom means.
const SKY: u32 = 200;
/// How many tiles a dagger is counted on to fly.
const THROW: i64 = 10;

/// By the cell of the hero's feet. One row above the map stands for all the sky.
#[derive(Debug)]
pub(super) struct Distances {
    size: Cell,
    cells: Vec<u16>,
}

impl Distances {
    /// Of a cell from which no goal can be reached.
    pub const NONE: u16 = u16::MAX;

    /// With the doors as `world` has them. If it `may_open`, the way to a shut door leads by what opens it.
    pub fn to(goals: impl Iterator<Item = Rect>, level: &Level, world: &World, may_open: bool) -> Self {
        let size = (level.terrain().width(), level.terrain().height());
        let mut flood = Flood {
            level,
            world,
            shut: shut_cells(level, world, may_open),
            distances: Self { size, cells: vec![Self::NONE; (size.0 * (size.1 + 1)) as usize] },
            front: BinaryHeap::new(),
        };
        goals.for_each(|goal| flood.start_around(goal, 0));
        flood.spread(may_open);
        flood.distances
    }

    pub fn at(&self, cell: Cell) -> u16 {
        self.cells[self.index(cell)].min(self.cells[self.index((cell.0, cell.1.max(0)))])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    fn index(&self, (column, row): Cell) -> usize {
        ((row.clamp(-1, self.size.1 - 1) + 1) * self.size.0 + column.clamp(0, self.size.0 - 1)) as usize
    }
}

struct Flood<'a> {
    level: &'a Level,
    world: &'a World,
    shut: BTreeMap<Cell, ObjectId>,
    distances: Distances,
    front: BinaryHeap<Reverse<(u32, Cell)>>,
}

impl Flood<'_> {
    fn is_clear(&self, cell: Cell) -> bool {
        self.level.terrain().tile(cell.0, cell.1) != Tile::Solid && !self.shut.contains_key(&cell)
    }

    /// The hero is two cells high.
    fn reach(&mut self, cell: Cell, distance: u32) {
        let (index, distance) = (self.distances.index(cell), distance.min(u32::from(Distances::NONE) - 1));
        if distance < self.distances.cells[index].into()
            && (-1..self.distances.size.1).contains(&cell.1)
            && self.is_clear(cell)
            && self.is_clear((cell.0, cell.1 - 1))
        {
            self.distances.cells[index] = distance as u16;
            self.front.push(Reverse((distance, cell)));
        }
    }

    /// From each cell in which the hero may touch `area`.
    fn start_around(&mut self, area: Rect, distance: u32) {
        let ((width, height), near) = (self.distances.size, area.grown(TILE - 2 * PIXEL));
        let (first, last) =
            (Point::new(area.left, area.top).cell(), Point::new(area.right - 1, area.bottom).standing_cell());
        let inside = Rect {
            left: near.left.max(0),
            top: near.top.max(-TILE),
            right: near.right.min(width * TILE),
            bottom: (near.bottom + TILE).clamp(0, height * TILE),
        };
        for (column, row) in inside.cells() {
            let gap =
                column.abs_diff(column.clamp(first.0, last.0)) + row.abs_diff(row.clamp(first.1, last.1));
            self.reach((column, row), distance + gap as u32);
        }
    }

    fn spread(&mut self, may_open: bool) {
        let mut met = Vec::new();
        while let Some(Reverse((distance, (column, row)))) = self.front.pop() {
            let tile = self.level.terrain().tile(column, row);
            let next = distance
                + if row < 0 {
                    SKY
                } else if tile == Tile::Spikes {
                    SPIKES
                } else {
                    1
                };
            for cell in [(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)] {
                // Nobody falls through a ledge.
                if cell.1 >= row || tile != Tile::OneWay {
                    self.reach(cell, next);
                }
            }
            let beside = [(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 2)];
            for cell in beside.into_iter().filter(|_| may_open) {
                if let Some(&block) = self.shut.get(&cell).filter(|block| !met.contains(*block)) {
                    met.push(block);
                    self.start_at_openers(block, distance + OPENING);
                }
            }
        }
    }

    fn start_at_openers(&mut self, block: ObjectId, distance: u32) {
        let (level, world, shut) = (self.level, self.world, self.level.object(block));
        for (_, opener) in level.objects_with_ids().filter(|(id, _)| !world.is_spent(*id)) {
            let helps = match &opener.kind {
                ObjectKind::Key => shut.kind == ObjectKind::LockedDoor,
                ObjectKind::Brazier(brazier) => {
                    brazier.door == Some(block) && has(Talent::Glide, level, world)
                }
                kind => kind.door() == Some(block),
            };
            if helps {
                let way_back = opener.area.feet() - shut.area.feet();
                let distance = distance + ((way_back.x.abs() + way_back.y.abs()) / TILE) as u32;
                self.start_around(opener.area, distance);
                if matches!(opener.kind, ObjectKind::Switch(_)) && has(Talent::Dagger, level, world) {
                    self.start_in_sight_of(opener.area.middle().cell(), distance);
                }
            }
        }
    }

    fn start_in_sight_of(&mut self, (column, row): Cell, distance: u32) {
        for (across, down) in [-1, 0, 1].into_iter().flat_map(|x| [-1, 0, 1].map(|y| (x, y))) {
            let line = (1..=THROW).map(|far| (column + far * across, row + far * down));
            let open: Vec<Cell> = line.take_while(|&cell| self.is_clear(cell)).collect();
            open.into_iter().zip(2..).for_each(|(cell, far)| self.reach(cell, distance + far / 2));
        }
    }
}

fn has(talent: Talent, level: &Level, world: &World) -> bool {
    level.has_talents() && (0..world.team().size()).any(|member| world.team().talent(member) == Some(talent))
}

/// Those that a door or a cracked block fills within the map, unless the hero can open it on the spot.
fn shut_cells(level: &Level, world: &World, may_open: bool) -> BTreeMap<Cell, ObjectId> {
    let (width, height) = (level.terrain().width() * TILE, level.terrain().height() * TILE);
    let mut cells = BTreeMap::new();
    for (id, object) in level.objects_with_ids() {
        let blocks = match object.kind {
            ObjectKind::Door => true,
            ObjectKind::LockedDoor => !may_open || world.keys() == 0,
            ObjectKind::Cracked => !may_open || !has(Talent::Pound, level, world),
            _ => false,
        };
        if blocks && !world.is_spent(id) {
            let Rect { left, top, right, bottom } = object.area.grown(1 - TILE);
            let columns = (left.max(0) / TILE)..((right + TILE - 1).min(width) / TILE);
            let rows = (top.max(0) / TILE)..((bottom + TILE - 1).min(height) / TILE);
            cells.extend(rows.flat_map(|row| columns.clone().map(move |column| ((column, row), id))));
        }
    }
    cells
}
