//! Tunes from a maker's files.

use gambade_sound::{Music, MusicError};

/// Half a second of 440 Hz at half of full scale, in mono at 22,050 frames a second.
const TONE: &[u8] = include_bytes!("tone.ogg");

#[test]
fn an_ogg_file_gives_its_own_length_and_pitch_to_both_ears() {
    let samples = Music::from_vorbis(TONE.into()).unwrap().render();
    assert_eq!((samples.rate, samples.frames.len()), (22_050, 11_025));
    let rises = samples.frames.windows(2).filter(|pair| pair[0][1] < 0.25 && pair[1][1] >= 0.25).count();
    assert_eq!(rises, 220);
    assert!(samples.frames.iter().all(|[left, right]| left == right));
}

#[test]
fn an_ogg_file_that_is_cut_or_changed_anywhere_is_refused() {
    for at in (4..TONE.len()).step_by(37) {
        let mut changed = TONE.to_vec();
        changed[at] ^= 0x10;
        assert_eq!(Music::from_vorbis(changed.into()), Err(MusicError::Damaged), "changed at {at}");
        assert_eq!(Music::from_vorbis(TONE[..at].into()), Err(MusicError::Damaged), "cut at {at}");
    }
    assert_eq!(Music::from_vorbis(b"ID3\x04 an MP3 by another name"[..].into()), Err(MusicError::NotVorbis));
}

#[test]
fn a_score_that_would_take_all_the_time_or_memory_is_refused_with_its_cause() {
    let check = |score: &str, cause: &str| match Music::from_score(score) {
        Err(MusicError::Score(reason)) => assert!(reason.contains(cause), "{reason}"),
        other => panic!("{cause}: {other:?}"),
    };
    check("step 65535\nbass C4:9", "300 seconds");
    check(&format!("bass C4:65535{}", " ~".repeat(30_000)), "100000 steps");
    check(&format!("bass {}C4:29000", "C4+".repeat(99)), "at once");
    check(&format!("bar 1\nbass {}C4\nharp C4{}", "C4+".repeat(999), " | ~".repeat(99)), "20000 notes");
    check(&format!("bass C4{}", "'".repeat(60_000)), "not a pitch");
    check("loudness 90\nbass C4", "not from");
    check("mix bass volume NaN\nbass C4", "not from");
    check(&"#\n".repeat(40_000), "64 KiB");
}
