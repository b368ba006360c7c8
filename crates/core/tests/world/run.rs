//! A level drawn as text, and a hand on the controls.

use gambade_core::*;

pub fn tuning() -> Tuning {
    serde_json::from_str(include_str!("../../../../assets/movement.json")).unwrap()
}

/// `#` solid, `-` one-way, `^` spikes, `@` the start. Other letters are objects, with ids in reading order.
pub fn level(drawing: &str) -> Level {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let (mut tiles, mut objects, mut start) = (Vec::new(), Vec::new(), Point::default());
    let trip = |x, y| Patrol { travel: Point::new(x * TILE, y * TILE), steps: 60 };
    for (row, line) in (0..).zip(&rows) {
        for (column, letter) in (0..).zip(line.chars()) {
            let area = Rect::of_cell(column, row);
            tiles.push(match letter {
                '#' => Tile::Solid,
                '-' => Tile::OneWay,
                '^' => Tile::Spikes,
                _ => Tile::Empty,
            });
            let kind = match letter {
                '@' => {
                    start = area.feet();
                    continue;
                }
                'X' => ObjectKind::Exit,
                'C' => ObjectKind::Checkpoint,
                '?' => ObjectKind::Sign("hello".into()),
                'S' => ObjectKind::Spring,
                '>' => ObjectKind::Platform(trip(4, 0)),
                'A' => ObjectKind::Platform(trip(0, -3)),
                '%' => ObjectKind::Crumble,
                'R' => ObjectKind::Refill,
                '/' => ObjectKind::Switch(Some(ObjectId(objects.len() as u32 + 1))),
                'D' => ObjectKind::Door,
                'L' => ObjectKind::LockedDoor,
                'K' => ObjectKind::Key,
                '$' => ObjectKind::Chest { item: "potion".into(), count: 1 },
                'M' => ObjectKind::Monster { encounter: "slimes".into(), patrol: trip(-4, 0) },
                _ => continue,
            };
            objects.push(Object { area, kind });
        }
    }
    Level::new(Terrain::new(rows[0].len() as u32, tiles), start, objects)
}

/// `<>^v` are directions, `J` presses jump, `j` holds it, `D` dashes and `E` interacts.
pub fn input(keys: &str) -> PlayerInput {
    let axis =
        |less, more| (i8::from(keys.contains(more)) - i8::from(keys.contains(less))) * PlayerInput::FULL;
    PlayerInput {
        move_x: axis('<', '>'),
        move_y: axis('^', 'v'),
        jump_pressed: keys.contains('J'),
        jump_held: keys.contains(['J', 'j']),
        dash_pressed: keys.contains('D'),
        interact_pressed: keys.contains('E'),
    }
}

pub struct Run {
    pub level: Level,
    pub tuning: Tuning,
    pub assists: Assists,
    pub world: World,
    pub events: Vec<GameEvent>,
    highest: i64,
}

impl Run {
    pub fn new(drawing: &str) -> Self {
        let level = level(drawing);
        let (world, highest) = (World::new(&level), level.start().y);
        Self { level, tuning: tuning(), assists: Assists::default(), world, events: Vec::new(), highest }
    }

    /// A floor with 40 tiles of room each way and plenty above.
    pub fn open() -> Self {
        Self::new(&format!("{0}@{0} {1}", ".".repeat(40), "#".repeat(81)))
    }

    pub fn step(&mut self, input: PlayerInput) {
        self.world.step(&self.level, &self.tuning, self.assists, input, &mut self.events);
        self.highest = self.highest.min(self.hero().feet().y);
    }

    pub fn hold(&mut self, keys: &str, steps: u32) -> &mut Self {
        (0..steps).for_each(|_| self.step(input(keys)));
        self
    }

    pub fn tap(&mut self, keys: &str) -> &mut Self {
        self.hold(keys, 1)
    }

    #[track_caller]
    pub fn until(&mut self, keys: &str, done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..600).any(|_| done(self.tap(keys))), "it never happened: {:?}", self.events);
        self
    }

    pub fn hero(&self) -> &Hero {
        self.world.hero()
    }

    pub fn saw(&self, event: GameEvent) -> bool {
        self.events.contains(&event)
    }

    /// In tiles above the start.
    pub fn peak(&self) -> f64 {
        (self.level.start().y - self.highest) as f64 / TILE as f64
    }

    /// In tiles from the start.
    pub fn moved(&self) -> (f64, f64) {
        let by = self.hero().feet() - self.level.start();
        (by.x as f64 / TILE as f64, by.y as f64 / TILE as f64)
    }

    /// In tiles a second.
    pub fn speed(&self) -> (f64, f64) {
        (self.hero().velocity().x as f64 / 64.0, self.hero().velocity().y as f64 / 64.0)
    }
}
