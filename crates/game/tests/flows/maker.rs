//! A pack's folder, which starts as a copy of the sample and which a test changes as its maker would.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gambade_content::PackPlace;
use gambade_game::packs::{Faults, LoadedPack};
use gambade_game::{Translations, UserFolder};
use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub static ADVENTURE: LazyLock<LoadedPack> = LazyLock::new(LoadedPack::adventure);
/// The colour of the sample's monster, which is in no other art.
pub const MAGENTA: u32 = 0xffff_00ff;
pub const FILES: [&str; 5] =
    ["pack.json", "levels/one.tmj", "levels/two.tmj", "rules/monsters.json", "art/grumpkin.png"];

pub struct Maker(TempDir);

impl Maker {
    pub fn new() -> Self {
        let maker = Self(tempfile::tempdir().unwrap());
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/packs/three-moons");
        for name in FILES {
            maker.write(name, fs::read(sample.join(name)).unwrap());
        }
        maker
    }

    pub fn folder(&self) -> PathBuf {
        self.0.path().join("moons")
    }

    /// `../NAME` is beside the pack's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        name.strip_prefix("../").map_or(self.folder().join(name), |name| self.0.path().join(name))
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        gambade_files::write_atomic(&self.path(name), bytes.as_ref()).unwrap();
        self
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) -> &Self {
        let mut file: Value = serde_json::from_slice(&self.read(name)).unwrap();
        change(&mut file);
        self.write(name, file.to_string())
    }

    /// Sets fields of the manifest.
    pub fn set(&self, fields: Value) -> &Self {
        self.edit("pack.json", |manifest| {
            manifest.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone())
        })
    }

    pub fn open(&self) -> Result<LoadedPack, Faults> {
        open(&self.folder())
    }

    /// What `gambade check` says of it.
    pub fn check(&self) -> Vec<String> {
        check(&self.folder())
    }

    pub fn user(&self) -> UserFolder {
        UserFolder(self.path("../user"))
    }

    pub fn build(&self) -> PathBuf {
        let zip = self.path("../moons.zip");
        let built = gambade_game::packs::build(&self.folder(), &zip, &self.user(), &ADVENTURE, &mut |_| true);
        built.unwrap_or_else(|faults| panic!("{:#?}", said(&faults)));
        zip
    }

    /// The sample's files under other names, and others besides, zipped by hand.
    pub fn zip(&self, rename: impl Fn(&str) -> String, others: &[(&str, &[u8])]) -> PathBuf {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let own = FILES.map(|name| (rename(name), self.read(name)));
        for (name, bytes) in own.iter().map(|(name, bytes)| (&**name, &**bytes)).chain(others.iter().copied())
        {
            archive.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
            archive.write_all(bytes).unwrap();
        }
        self.write("../by-hand.zip", archive.finish().unwrap().into_inner()).path("../by-hand.zip")
    }
}

pub fn open(path: &Path) -> Result<LoadedPack, Faults> {
    LoadedPack::open(&PackPlace::Disk(path.to_owned()), &ADVENTURE, &mut |_| true)
}

pub fn check(path: &Path) -> Vec<String> {
    said(&open(path).map_or_else(|faults| faults, |pack| pack.faults.clone()))
}

/// In English, with forward slashes.
pub fn said(faults: &Faults) -> Vec<String> {
    let english = Translations::new(&UserFolder("".into()));
    faults
        .iter()
        .map(|fault| english.describe(&fault.problem).replace(std::path::MAIN_SEPARATOR, "/"))
        .collect()
}

/// Each pixel is asked for by its column, as `0xAARRGGBB`.
pub fn png(width: u32, height: u32, pixel: impl Fn(u32) -> u32) -> Vec<u8> {
    let row: Vec<u8> = (0..width).flat_map(|x| pixel(x).rotate_left(8).to_be_bytes()).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&row.repeat(height as usize)).unwrap();
    file
}
