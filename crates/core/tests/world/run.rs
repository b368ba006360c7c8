//! A level drawn as text, and a hand on the controls.

use gambade_core::*;

pub fn tuning() -> Tuning {
    serde_json::from_str(include_str!("../../../../assets/movement.json")).unwrap()
}

pub fn moves() -> Moves {
    serde_json::from_str(include_str!("../../../../assets/moves.json")).unwrap()
}

/// Pip, Bram, Orla and Fenn.
pub fn team(perks: &[(Perk, u8)]) -> Team {
    Team::new(Talent::NAMED.iter().map(|(_, talent)| Some(*talent)), perks.iter().copied().collect())
}

/// In tiles a second.
fn velocity(x: i64, y: i64) -> Point {
    Point::new(x * 64, y * 64)
}

/// `#` solid, `-` one-way, `^` spikes, `@` the start. Other letters are objects, with ids in reading order.
pub fn level(drawing: &str) -> Level {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let (mut tiles, mut objects, mut start) = (Vec::new(), Vec::new(), Point::default());
    let trip = |x, y| Patrol { travel: Point::new(x * TILE, y * TILE), steps: 60 };
    let path = |tiles: &[(i64, i64)], loops, steps, rest| {
        Path::new(&Vec::from_iter(tiles.iter().map(|&(x, y)| Point::new(x, y) * TILE)), loops, steps, rest)
    };
    for (row, line) in (0..).zip(&rows) {
        for (column, letter) in (0..).zip(line.chars()) {
            let mut area = Rect::of_cell(column, row);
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
                'o' => ObjectKind::Coin,
                'm' => ObjectKind::Monster { encounter: "slimes".into(), patrol: trip(0, 0) },
                'P' => ObjectKind::PathPlatform(path(&[(0, 0), (0, -3)], false, 20, 40)),
                'Q' => ObjectKind::PathMonster {
                    encounter: "slimes".into(),
                    path: path(&[(0, 0), (-4, 0)], false, 60, 0),
                },
                '*' => ObjectKind::Saw(path(&[(0, 0), (2, 0), (2, -2), (0, -2)], true, 80, 0)),
                'w' => ObjectKind::Wind(Wind(velocity(-5, 0))),
                'u' => ObjectKind::Wind(Wind(velocity(0, -14))),
                'c' => ObjectKind::Current(Current(velocity(5, 0))),
                '~' => ObjectKind::Water(Water::new(3 * 64, 8 * 64)),
                'V' => ObjectKind::Faller(Faller(30)),
                '<' => ObjectKind::Shooter(Shooter::new(velocity(-10, 0), 90, 0)),
                'B' => ObjectKind::Cracked,
                'F' => ObjectKind::FalseWall,
                'T' => ObjectKind::Rope,
                'd' => ObjectKind::Darkness,
                'l' => ObjectKind::Light(Light(4 * TILE)),
                'b' | 'f' => {
                    let mut brazier = Brazier::default();
                    brazier.is_lit = letter == 'f';
                    brazier.door = (letter == 'b').then_some(ObjectId(objects.len() as u32 + 1));
                    ObjectKind::Brazier(brazier)
                }
                // These two reach from their cell to the level's top right corner.
                'H' | 'U' => {
                    area = area.union(Rect::of_cell(line.len() as i64 - 1, 0));
                    let heading = if letter == 'H' { Pointing::Right } else { Pointing::Up };
                    ObjectKind::Chaser(Chaser::new(heading, 6 * 64, 4 * TILE))
                }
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

    /// With momentum, the talents and the four heroes.
    pub fn today(drawing: &str) -> Self {
        Self::new(drawing).with(&[])
    }

    /// As [`Self::today`], with these perks.
    pub fn with(mut self, perks: &[(Perk, u8)]) -> Self {
        self.level = self.level.with_moves(moves(), true);
        self.world.set_team(team(perks));
        self
    }

    /// Swaps until the lead has this talent.
    pub fn lead(&mut self, talent: Talent) -> &mut Self {
        while self.world.team().talent(self.world.member_of(0)) != Some(talent) {
            self.tap("S");
        }
        self
    }

    /// A floor with 40 tiles of room each way and plenty above.
    pub fn open() -> Self {
        Self::new(&format!("{0}@{0} {1}", ".".repeat(40), "#".repeat(81)))
    }

    pub fn step(&mut self, input: PlayerInput) {
        self.advance(&Inputs::from_iter([input]));
    }

    pub fn advance(&mut self, inputs: &Inputs) {
        let mut events = [std::mem::take(&mut self.events), Vec::new(), Vec::new(), Vec::new()];
        self.world.advance(&self.level, &self.tuning, self.assists, inputs, &mut events);
        [self.events, ..] = events;
        self.highest = self.highest.min(self.hero().feet().y);
    }

    /// As for [`input`]. `T` presses the talent, `t` holds it, `S` swaps, and `|` begins the next player.
    pub fn hold(&mut self, keys: &str, steps: u32) -> &mut Self {
        let talent =
            |keys: &str| TalentInput::new(keys.contains('T'), keys.contains(['T', 't']), keys.contains('S'));
        let inputs = keys.split('|').map(|keys| (input(keys), talent(keys))).collect();
        (0..steps).for_each(|_| self.advance(&inputs));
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
