//! Prints the checksum of each replay that is named. It needs no Qt, so another profile or machine is quick to compare.

use gambade_content::Replay;

fn main() -> Result<(), gambade_files::Problem> {
    for path in std::env::args_os().skip(1) {
        println!("{:016x}", Replay::open(path.as_ref())?.play().checksum());
    }
    Ok(())
}
