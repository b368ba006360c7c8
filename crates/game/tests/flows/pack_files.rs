//! Packs as folders and zips: as people make them, as strangers might, and building and installing them.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use gambade_content::PackPlace;
use gambade_game::packs::{self, Library, Listed};
use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::maker::{ADVENTURE, MAGENTA, Maker, check, open, png, said};

const NONE: [&str; 0] = [];

#[track_caller]
fn assert_is_the_sample(path: &Path) {
    assert_eq!(check(path), NONE);
    let pack = open(path).unwrap();
    assert!(
        pack.levels
            .iter()
            .map(|level| (&*level.id, &*level.title))
            .eq([("one", "First Moon"), ("two", "Second Moon")])
    );
    assert!(pack.figure("grumpkin").unwrap().frame(0).pixels.contains(&MAGENTA));
}

#[track_caller]
fn assert_refused(path: &Path, cause: &str) {
    let said = said(&open(path).unwrap_err());
    assert!(said[0].contains(cause), "{said:?}");
}

#[test]
fn the_packs_in_the_binary_have_no_fault_and_the_adventure_reads_as_any_other() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    assert_eq!(check(&assets), NONE);
    let again = open(&assets).unwrap();
    assert!(again.adventure == ADVENTURE.adventure && again.rules().creatures == ADVENTURE.rules().creatures);
    assert!(PackPlace::built_in().count() >= 2);
    for place in PackPlace::built_in() {
        assert_eq!(said(&packs::LoadedPack::open(&place, &ADVENTURE, &mut |_| true).unwrap().faults), NONE);
    }
}

#[test]
fn a_zip_is_read_however_it_was_made() {
    let maker = Maker::new();
    assert_is_the_sample(&maker.zip(str::to_owned, &[]));
    assert_is_the_sample(&maker.zip(|name| format!("./{name}"), &[("levels/", b"")]));
    assert_is_the_sample(&maker.zip(|name| format!("Three Moons/v2/{name}"), &[("README.txt", b"Enjoy")]));
    assert_is_the_sample(
        &maker.zip(|name| format!("moons/{name}").replace('/', "\\"), &[("moons\\art\\", b"")]),
    );
    assert_is_the_sample(&maker.zip(str::to_uppercase, &[]));
    let leftovers = [
        "__MACOSX/moons/._pack.json",
        "moons/.DS_Store",
        "moons/rules/._monsters.json",
        "moons/art/Thumbs.db",
    ];
    assert_is_the_sample(
        &maker.zip(|name| format!("moons/{name}"), &leftovers.map(|name| (name, &b"\0\x05"[..]))),
    );
}

#[test]
fn a_name_finds_its_file_in_either_unicode_form_and_with_either_slash() {
    for (in_rules, in_zip) in
        [("Art\\F\u{e9}e.PNG", "art/fe\u{301}e.png"), ("./art/fe\u{301}e.png", "art/F\u{c9}E.png")]
    {
        let maker = Maker::new();
        maker.edit("rules/monsters.json", |rules| rules["enemies"]["grumpkin"]["art"] = json!(in_rules));
        assert_is_the_sample(&maker.zip(|name| name.replace("art/grumpkin.png", in_zip), &[]));
    }
}

#[test]
fn a_manifest_is_read_as_people_save_and_type_it() {
    let maker = Maker::new();
    let clean = String::from_utf8(maker.read("pack.json")).unwrap();
    let typed = clean
        .replace("\"three-moons\"", "\" Three-Moons \"")
        .replace(": 1,", ": \"1\",")
        .replace("scout", "Scout");
    let marked = format!("\u{feff}{}", typed.replace('\n', "\r\n"));
    for bytes in [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
        assert_is_the_sample(&maker.write("pack.json", bytes).folder());
        assert_eq!(maker.open().unwrap().heading.id, "three-moons");
    }
    maker.write("pack.json", &clean);
    assert_is_the_sample(
        &maker.set(json!({"chapters": ["levels/one.tmj", "levels/two.tmj"]})).path("pack.json"),
    );

    assert_refused(
        &maker.write("pack.json", clean.replace("two.tmj\" }", "two.tmj\" },")).folder(),
        "line 6, column 3: there is a stray comma",
    );
    assert_refused(
        &maker.write("pack.json", clean.replace("\"id\"", "\"title\": \"\", \"id\"")).folder(),
        "title: it is given twice",
    );
    assert_refused(
        &maker.write("pack.json", clean.replace(": 1,", ": 2,")).folder(),
        "its format is version 2",
    );
    assert_refused(&maker.write("pack.json", b"{\"title\": \"\xe9\"}").folder(), "Save it as UTF-8");
    fs::rename(maker.path("pack.json"), maker.path("pack.json.txt")).unwrap();
    assert_refused(&maker.folder(), "holds no pack.json. Did you mean “pack.json.txt”?");
}

#[test]
fn a_zip_that_is_ambiguous_or_damaged_is_refused_with_its_cause() {
    let maker = Maker::new();
    assert_refused(&maker.zip(str::to_owned, &[("Levels/One.tmj", b"")]), "are the same name");
    assert_refused(&maker.zip(|name| format!("a/{name}"), &[("b/pack.json", b"{}")]), "holds two packs");
    let whole = fs::read(maker.zip(str::to_owned, &[])).unwrap();
    assert_refused(
        &maker.write("../cut.zip", &whole[..whole.len() / 2]).path("../cut.zip"),
        "cut.zip: this is not a zip",
    );
    let mut changed = whole.clone();
    changed[60] ^= 1;
    assert_refused(
        &maker.write("../bad.zip", changed).path("../bad.zip"),
        "bad.zip/pack.json: it cannot be unpacked",
    );
    assert_refused(&maker.path("../none.zip"), "no such file");
}

#[test]
fn nothing_outside_the_pack_is_read() {
    let maker = Maker::new();
    for name in ["../evil.png", "art/../../evil.png", "/tmp/evil.png", "C:\\evil.png", "..\\evil.png"] {
        assert_refused(&maker.zip(str::to_owned, &[(name, b"")]), "leads out of the pack");
    }
    let mut linked =
        zip::ZipWriter::new_append(Cursor::new(fs::read(maker.zip(str::to_owned, &[])).unwrap())).unwrap();
    linked.add_symlink("art/link.png", "../../secret.png", SimpleFileOptions::DEFAULT).unwrap();
    assert_refused(
        &maker.write("../link.zip", linked.finish().unwrap().into_inner()).path("../link.zip"),
        "is a link",
    );

    maker
        .write("../secret.png", maker.read("art/grumpkin.png"))
        .write("../secret.tmj", maker.read("levels/two.tmj"));
    let absolute = maker.path("../secret.png").display().to_string();
    for fields in [
        json!({"picture": "../secret.png"}),
        json!({"picture": absolute}),
        json!({"picture": null, "chapters": ["../secret.tmj"]}),
    ] {
        assert_refused(&maker.set(fields).folder(), "leads out of the pack");
    }
    assert_refused(
        &Maker::new().set(json!({"id": "../../Settings"})).folder(),
        "id: an id has 1 to 64 letters",
    );
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_may_lead_only_inside_it() {
    let maker = Maker::new();
    fs::rename(maker.path("art"), maker.path("drawings")).unwrap();
    std::os::unix::fs::symlink("drawings", maker.path("art")).unwrap();
    std::os::unix::fs::symlink("nowhere", maker.path(".#pack.json")).unwrap();
    assert_is_the_sample(&maker.folder());
    std::os::unix::fs::symlink(
        maker.write("../secret.txt", "").path("../secret.txt"),
        maker.path("notes.txt"),
    )
    .unwrap();
    assert_refused(&maker.folder(), "“notes.txt” is a link");
}

/// Has the zip's last entry claim this size.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let record = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[record + 24..record + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_pack_past_a_limit_is_refused_before_it_is_unpacked_whatever_it_claims() {
    let maker = Maker::new();
    let zip = fs::read(maker.zip(str::to_owned, &[("zeros.bin", &vec![0; 4 << 20])])).unwrap();
    for (size, cause) in [
        (10, "zeros.bin: it cannot be unpacked (File is larger than its declared"),
        (257 << 20, "limit of 256 MiB"),
    ] {
        let path = maker.write("../false.zip", claiming(size, zip.clone())).path("../false.zip");
        let memory = allocation_counter::measure(|| {
            drop(gambade_content::PackFiles::open(&PackPlace::Disk(path.clone()), &mut |_| true))
        });
        assert!(memory.bytes_max < 1 << 20, "{memory:?}");
        assert_refused(&path, cause);
    }
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
    (0..10_001).for_each(|number| archive.start_file(number, stored).unwrap());
    assert_refused(
        &maker.write("../many.zip", archive.finish().unwrap().into_inner()).path("../many.zip"),
        "10,000 files",
    );
    fs::File::create(maker.path("film.mp4")).unwrap().set_len(257 << 20).unwrap();
    assert_refused(&maker.folder(), "limit of 256 MiB");
}

#[test]
fn building_gives_the_same_bytes_for_the_same_folder() {
    let (maker, twin) = (Maker::new(), Maker::new());
    let first = fs::read(maker.build()).unwrap();
    fs::File::options()
        .write(true)
        .open(twin.path("pack.json"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    twin.write(".git/HEAD", "").write("levels/one.tmj~", "").write("earlier.zip", &first);
    assert!(fs::read(twin.build()).unwrap() == first);
    assert_is_the_sample(&maker.path("../moons.zip"));
}

#[test]
fn building_refuses_a_mistake_or_a_name_that_is_no_zips_and_keeps_the_last_file() {
    let maker = Maker::new();
    let (zip, build) = (maker.build(), |out: &Path| {
        packs::build(&maker.folder(), out, &maker.user(), &ADVENTURE, &mut |_| true)
            .err()
            .map(|it| said(&it).concat())
    });
    assert!(build(&maker.path("pack.json")).unwrap().contains("must end with .zip"));
    maker.write("rules/monsters.json", "{}");
    assert!(build(&zip).unwrap().contains("“grumpkin” does not exist"));
    assert_is_the_sample(&zip);
}

#[test]
fn building_gathers_the_tilesets_templates_pictures_and_rules_that_the_levels_use() {
    let maker = Maker::new();
    let tileset = json!({"name": "mine", "image": "../pictures/rock.png", "tilewidth": 16, "tileheight": 16, "columns": 1});
    maker
        .write("../sets/mine.tsj", tileset.to_string())
        .write("../pictures/rock.png", png(16, 16, |_| MAGENTA));
    let monster = json!({"type": "encounter", "properties": [{"name": "encounter", "value": "pond"}]});
    maker.write("../sets/pond.tj", json!({"object": monster}).to_string());
    maker.write("../user/Rules/pond.json", r#"{"encounters": {"pond": {"enemies": "slime"}}}"#);
    maker.write("../user/Rules/cheats.json", r#"{"balance": {"gem_worth": 999}}"#);
    maker.edit("levels/two.tmj", |level| {
        level["tilesets"] = json!([{"firstgid": 1, "source": "../../sets/mine.tsj"}]);
        level["layers"][1]["objects"]
            .as_array_mut()
            .unwrap()
            .push(json!({"template": "../../sets/pond.tj", "x": 200, "y": 320}));
    });
    assert!(maker.check()[0].contains("pond.tj: a level uses this file, which is outside the pack"));

    let zip = maker.build();
    ["../sets", "../pictures", "../user"]
        .iter()
        .for_each(|name| fs::remove_dir_all(maker.path(name)).unwrap());
    assert_is_the_sample(&zip);
    let pack = open(&zip).unwrap();
    let map =
        gambade_content::Map::build(&pack.open_level("two".as_ref()).unwrap(), Some(pack.rules()), None)
            .unwrap();
    assert!(matches!(&map.looks[1], gambade_content::Look::Picture(tile) if tile.pixels == [MAGENTA; 256]));
    assert_eq!((pack.rules().encounter("pond").is_some(), pack.rules().balance.gem_worth), (true, 25));
}

fn installed(library: &Library) -> Vec<String> {
    let describe =
        |pack: &Listed| pack.heading.as_ref().map_or_else(|it| it.cause.id.clone(), |it| it.title.clone());
    library.list("en").iter().filter(|pack| library.holds(&pack.place)).map(describe).collect()
}

#[test]
fn installing_takes_the_place_of_every_older_copy_and_of_no_other_pack() {
    let (maker, other) = (Maker::new(), Maker::new());
    let library = Library(maker.user());
    let install =
        |path: &Path| library.install(path, &ADVENTURE, &mut |_| true).map(|(_, is_update)| is_update);
    maker.write(
        "../user/Packs/three-moons.zip",
        fs::read(other.set(json!({"id": "other", "title": "Other"})).build()).unwrap(),
    );
    assert_eq!(install(&maker.build()), Ok(false));

    maker
        .write("../user/Packs/copy (1).zip", maker.read("../moons.zip"))
        .write("../user/Packs/mine/pack.json", maker.read("pack.json"));
    assert_eq!(installed(&library), ["Other", "Three Moons", "pack-id-taken", "pack-id-taken"]);
    assert_eq!(install(&maker.set(json!({"title": "Two"})).build()), Ok(true));
    assert_eq!(installed(&library), ["Other", "Two"]);
    assert!(maker.path("../user/Removed/mine/pack.json").exists());

    assert!(install(&maker.set(json!({"title": "Three", "map": "none.png"})).folder()).is_err());
    assert!(install(&other.set(json!({"id": "adventure"})).folder()).is_err());
    assert!(
        library
            .install(&other.set(json!({"id": "cancelled"})).folder(), &ADVENTURE, &mut |percent| percent < 50)
            .is_err()
    );
    assert_eq!(installed(&library), ["Other", "Two"]);
}

fn noting(percents: &mut Vec<usize>) -> impl FnMut(usize) -> bool {
    |percent| {
        percents.push(percent);
        true
    }
}

#[test]
fn progress_goes_from_start_to_end_and_never_back() {
    let (maker, mut building, mut installing) = (Maker::new(), Vec::new(), Vec::new());
    let zip = maker.path("../moons.zip");
    packs::build(&maker.folder(), &zip, &maker.user(), &ADVENTURE, &mut noting(&mut building)).ok();
    Library(maker.user()).install(&zip, &ADVENTURE, &mut noting(&mut installing)).unwrap();
    for percents in [building, installing] {
        assert!(
            percents.is_sorted() && percents[0] == 0 && (90..=100).contains(percents.last().unwrap()),
            "{percents:?}"
        );
    }
}
