//! What a pack's manifest and files come to, and how each mistake in them is named.

use gambade_content::{Picture, Severity};
use serde_json::{Value, json};

use crate::maker::{ADVENTURE, MAGENTA, Maker, png};

const TONE: &[u8] = include_bytes!("../../../sound/tests/sounds/tone.ogg");

/// Each line of the check has the start and the end of one of `expected`.
#[track_caller]
fn assert_says(maker: &Maker, expected: &[(&str, &str)]) {
    let said = maker.check();
    for (start, end) in expected {
        let is_it = |line: &String| line.starts_with(&format!("moons/{start}")) && line.ends_with(end);
        assert!(said.iter().any(is_it), "{start} … {end} is not in {said:#?}");
    }
    assert_eq!(said.len(), expected.len(), "{said:#?}");
}

#[test]
fn the_short_manifest_is_a_whole_pack() {
    let maker = Maker::new();
    maker.edit("levels/two.tmj", |level| {
        let monster = json!({"type": "encounter", "x": 200, "y": 320, "properties": [{"name": "encounter", "value": "old-tusk"}]});
        level["layers"][1]["objects"].as_array_mut().unwrap().push(monster);
    });
    let pack = maker.open().unwrap();
    let chapters = pack.adventure.chapters.iter().map(|it| (it.heroes, it.party_level, &*it.region_title));
    assert!(chapters.eq([(4, 1, "Three Moons"), (4, 2, "Three Moons")]));
    assert_eq!([0, 1].map(|cleared| pack.adventure.wares(pack.rules(), cleared).len()), [6, 8]);
    assert!(
        pack.tunes.boss == ADVENTURE.tunes.boss && pack.map.is_none() && pack.parade.monsters == ["grumpkin"]
    );
}

#[test]
fn every_wrong_reference_is_named_at_once_with_its_file_its_field_and_the_nearest_name() {
    let maker = Maker::new();
    maker.write("sound/waltz.score", "bass C4").set(json!({
        "picture": "grumpkin.png", "party": ["scout", "knigth"], "tunes": {"boss": "caverns", "title": "sound/walts.score"},
        "themes": {"moon": {"like": "citadle", "ground": "art/grumpkin.png"}}, "autor": "Me",
        "wares": [{"item": "potoin", "price": 3}], "parade": {"flyer": "grumkin"},
        "chapters": [
            {"level": "levels/one.tmj", "theme": "mooon", "closing": [{"speaker": "pedler", "text": "Hm."}]},
            {"level": "levels/too.tmj", "spot": [700, 1], "opning": []},
        ],
    }));
    maker.edit("rules/monsters.json", |rules| {
        rules["enemies"]["grumpkin"]["art"] = json!("art/grumpkim.png");
        rules["enemies"]["grumpkin"]["loot"] = json!({"bombe": 10});
        rules["enemies"]["bogle"] =
            json!({"art": "gobblin", "health": 1, "armour": 0, "agility": 0, "attack": "1"});
        rules["encounters"] = json!({"patch": {"enemies": ["grumpkins"]}});
    });
    maker.edit("levels/one.tmj", |level| {
        level["layers"][1]["objects"][1]["properties"][0]["value"] = json!("pach");
        level["properties"].as_array_mut().unwrap().push(json!({"name": "theme", "value": "mono"}));
    });
    maker.edit("levels/two.tmj", |level| {
        level["tilesets"][0] =
            json!({"firstgid": 1, "image": "../art/grumpkin.jpg", "tilewidth": 16, "tileheight": 16})
    });
    assert_says(
        &maker,
        &[
            ("pack.json, picture: the pack has no file “grumpkin.png”", "Did you mean “art/grumpkin.png”?"),
            ("pack.json, party[1]", "“knight”?"),
            ("pack.json, tunes.boss", "“cavern”?"),
            ("pack.json, tunes.title", "“sound/waltz.score”?"),
            ("pack.json, themes.moon.like", "“citadel”?"),
            ("pack.json, themes.moon.ground: this picture is 24×24", "48×48."),
            ("pack.json, autor", "“author”?"),
            ("pack.json, wares[0].item", "“potion”?"),
            ("pack.json, parade.flyer", "“grumpkin”?"),
            ("pack.json, chapters[0].theme", "“moon”?"),
            ("pack.json, chapters[0].closing[0].speaker", "“pedlar”?"),
            ("pack.json, chapters[1].level", "“levels/two.tmj”?"),
            ("pack.json, chapters[1].spot[0]", "from 0 to 640."),
            ("pack.json, chapters[1].opning", "“opening”?"),
            ("rules/monsters.json, enemies.grumpkin.art", "“art/grumpkin.png”?"),
            ("rules/monsters.json, enemies.grumpkin.loot.bombe", "“bomb”?"),
            ("rules/monsters.json, enemies.bogle.art", "“goblin”?"),
            ("rules/monsters.json, encounters.patch.enemies[0]", "“grumpkin”?"),
            ("levels/one.tmj, encounter #2", "“patch”?"),
            ("levels/one.tmj: in the property “theme”", "“moon”?"),
            ("art/grumpkin.jpg: there is no such file", "“art/grumpkin.png”?"),
        ],
    );
}

#[test]
fn a_message_must_be_in_some_language_and_should_be_in_all() {
    let maker = Maker::new();
    maker.set(json!({"title": "the-title", "description": "the-blurb", "licence": "CC0"}));
    assert!(maker.open().unwrap().faults.iter().all(|fault| fault.severity == Severity::Remark));
    maker.set(json!({"licence": null}));
    maker
        .write("locales/en/pack.ftl", "the-title = Moons\nthe-blurp = Three.")
        .write("locales/fr.ftl", "the-title = Lunes");
    assert_says(
        &maker,
        &[
            ("pack.json, description", "Did you mean “the-blurp”?"),
            ("locales/fr.ftl: the message “the-blurp” is missing", "instead."),
        ],
    );
    assert_says(maker.write("locales/fr.ftl", "the-title = { oops"), &[("locales/fr.ftl, line 1", ").")]);
}

#[test]
fn a_bad_picture_or_tune_is_refused_with_its_cause() {
    let check = |name: &str, bytes: &[u8], fields: Value, start: &str, end: &str| {
        assert_says(Maker::new().write(name, bytes).set(fields), &[(start, end)]);
    };
    let art = "rules/monsters.json, enemies.grumpkin.art: art/grumpkin.png";
    check("art/grumpkin.png", &png(4097, 1, |_| 0), json!({}), art, "4096 pixels a side.");
    check("art/grumpkin.png", &png(64, 64, |x| x * 999)[..80], json!({}), art, ").");
    check("art/grumpkin.png", b"\xff\xd8\xff a JPEG", json!({}), art, ").");
    check("art/own.sprites", b"[a/idle]\ntt\nt", json!({}), "art/own.sprites, line 3", "above 2.");
    let tune = |name: &str| json!({"tunes": {"title": name}});
    check(
        "sound/a.ogg",
        &TONE[..TONE.len() - 9],
        tune("sound/a.ogg"),
        "sound/a.ogg",
        "damaged or cut short.",
    );
    check("sound/a.ogg", b"ID3", tune("sound/a.ogg"), "sound/a.ogg: this is not Ogg Vorbis", "not read.");
    check("sound/a.mp3", b"ID3", tune("sound/a.mp3"), "pack.json, tunes.title", ".ogg file.");
    check(
        "sound/a.score",
        b"\nkazoo C4",
        tune("sound/a.score"),
        "sound/a.score",
        "(line 2: there is no instrument `kazoo`).",
    );
    assert_says(Maker::new().write("sound/a.ogg", TONE).set(tune("sound/a.ogg")), &[]);
}

#[test]
fn a_figure_of_any_size_is_shrunk_to_fit_and_a_strip_gives_its_animations() {
    let maker = Maker::new();
    let size = |picture: &Picture| (picture.width, picture.height());
    let pack = maker.write("art/grumpkin.png", png(900, 600, |_| MAGENTA)).open().unwrap();
    assert_eq!(size(pack.figure("grumpkin").unwrap().frame(0)), (64, 43));

    maker.write("art/grumpkin.png", png(30, 20, |x| 0xff00_0000 | (x / 10)));
    let art = json!({"picture": "art/grumpkin.png", "frames": 3, "animations": {"idle": [0, 1], "hurt": 2}});
    let pack =
        maker.edit("rules/monsters.json", |rules| rules["enemies"]["grumpkin"]["art"] = art).open().unwrap();
    let subject = &pack.rules()[pack.rules().creature("grumpkin").unwrap()].art;
    let frames = |pose| {
        pack.art.figure(subject, pose).frames().iter().map(|it| it.pixels[0] as u8).collect::<Vec<_>>()
    };
    assert_eq!(["idle", "hurt", "attack"].map(frames), [vec![0, 1], vec![2], vec![0, 1]]);
    maker.edit("rules/monsters.json", |rules| rules["enemies"]["grumpkin"]["art"]["frames"] = json!(4));
    assert_says(&maker, &[("rules/monsters.json, enemies.grumpkin.art", "4 equal frames.")]);
}

#[test]
fn a_level_may_come_twice_and_one_that_is_no_chapter_is_listed_after_them() {
    let maker = Maker::new();
    for name in ["levels/bonus/10.tmj", "levels/bonus/2.tmj"] {
        maker.write(name, maker.read("levels/two.tmj"));
    }
    let pack = maker.set(json!({"chapters": ["levels/two.tmj", "levels/two.tmj"]})).open().unwrap();
    assert!(pack.levels.iter().map(|level| &level.id).eq(["two", "two-2", "one", "bonus/2", "bonus/10"]));
    assert_eq!(maker.write("levels/one.tmj", "{").open().unwrap().flaws().count(), 1);
}

#[test]
fn files_that_would_not_be_read_as_meant_are_named() {
    let maker = Maker::new();
    maker.write("rules/more.json.txt", "{}").write("locales/french/pack.ftl", "tip = Appuyez sur { jump }");
    assert_says(
        &maker,
        &[
            ("rules/more.json.txt", "ends with .json."),
            ("locales/french/pack.ftl", "locales/pt-BR."),
            ("locales/french/pack.ftl", "{ $jump }, with a dollar sign."),
        ],
    );
}

#[test]
fn a_pack_knows_which_levels_have_a_gem_and_whether_its_id_is_taken() {
    let maker = Maker::new();
    maker.edit("levels/one.tmj", |level| level["layers"][1]["objects"][1]["type"] = json!("gem"));
    let pack = maker.open().unwrap();
    assert!(pack.levels.iter().map(|level| level.has_gem).eq([true, false]) && pack.borrowed_id().is_none());
    assert!(maker.set(json!({"id": "lighthouse"})).open().unwrap().borrowed_id().is_some());
}
