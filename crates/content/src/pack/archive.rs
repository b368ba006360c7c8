//! Reads a pack from a zip file, which may come from anyone, and writes one.

use std::cell::Cell;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use gambade_files::{Problem, message};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::files::PackFiles;
use super::listing::{FILE_LIMIT, Listing, cancelled, check_limits};

/// What may be read to list the files, in bytes. It is ample for the most files, each with macOS's leftover.
const DIRECTORY_LIMIT: u64 = 8 << 20;
/// What may be read to unpack them. Entries may overlap, so the zip's own length is no bound.
const PACKED_LIMIT: u64 = 320 << 20;

pub fn read(
    path: &Path,
    is_wanted: &dyn Fn(&str) -> bool,
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Result<PackFiles, Problem> {
    let unreadable = |error: io::Error| Problem::unreadable(path, &error);
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Problem::new(path, message!("file-not-a-file")));
    }
    let (label, left) = (Path::new(path.file_name().unwrap_or_default()), Cell::new(DIRECTORY_LIMIT));
    let file = Rationed { inner: BufReader::new(File::open(path).map_err(unreadable)?), left: &left };
    let mut archive = ZipArchive::new(file).map_err(|error| match left.get() {
        0 => Problem::new(label, message!("pack-bad-directory", limit = FILE_LIMIT)),
        _ => Problem::new(label, message!("pack-not-a-zip", reason = error.to_string())),
    })?;
    left.set(PACKED_LIMIT);

    let mut listing = Listing::new(label);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|error| damaged(label, error))?;
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
        let name = name.map_err(|error| damaged(label, error))?;
        if entry.is_symlink() {
            return Err(Problem::new(label, message!("pack-link", name = format!("{name:.200}"))));
        }
        if entry.encrypted() {
            return Err(Problem::new(label, message!("pack-encrypted")));
        }
        if !name.ends_with(['/', '\\']) {
            listing.add(&name, entry.size(), index)?;
        }
    }
    listing.read(is_wanted, go_on, |shown, size, index| {
        let mut entry = archive.by_index(index).map_err(|error| damaged(shown, error))?;
        // The reading fails as soon as it has given more than the size that was listed.
        let mut bytes = Vec::with_capacity(size as usize);
        entry.read_to_end(&mut bytes).map(|_| bytes).map_err(|error| damaged(shown, error))
    })
}

fn damaged(path: &Path, error: impl Display) -> Problem {
    Problem::new(path, message!("pack-damaged", reason = error.to_string()))
}

/// Ends early once `left` bytes have been read.
struct Rationed<'a, R> {
    inner: R,
    left: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.by_ref().take(self.left.get()).read(buffer)?;
        self.left.update(|left| left - count as u64);
        Ok(count)
    }
}

impl<R: Seek> Seek for Rationed<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.inner.stream_position()
    }
}

/// The files come in the order of their names, and with no date or owner.
pub fn write(files: &PackFiles, go_on: &mut dyn FnMut(usize) -> bool) -> Result<Vec<u8>, Problem> {
    let (label, size) = (&files.label, files.under("").map(|file| file.bytes.len()).sum::<usize>());
    check_limits(label, files.under("").count(), size as u64)?;
    let unwritable = |error: io::Error| Problem::unwritable(label, &error);
    let plain = SimpleFileOptions::DEFAULT
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let (mut archive, mut done) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
    for file in files.under("") {
        if !go_on(done * 100 / size.max(1)) {
            return Err(cancelled(label));
        }
        let is_packed = file.is("png") || file.is("ogg");
        let method = if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        archive
            .start_file(&file.name, plain.compression_method(method))
            .map_err(|error| unwritable(error.into()))?;
        archive.write_all(&file.bytes).map_err(unwritable)?;
        done += file.bytes.len();
    }
    Ok(archive.finish().map_err(|error| unwritable(error.into()))?.into_inner())
}
