//! SDL's mappings: every Linux line of the list, finding a pad's, and learning one.

use std::path::Path;

use gambade_files::Place;
use gambade_hmi::mapping::{Element, Guid, Heard, Lesson, Mapping, Mappings, Reader, Target};
use gambade_hmi::{Device, InputEvent, PadButton};

const LIST: &str = include_str!("../../mappings/gamecontrollerdb.txt");
const ID: &str = "03000000091200000100000010010000";
/// By the numbers of `PadButton`.
const BUTTONS: &str = "a b x y back guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft \
    dpright - misc1 paddle1 paddle2 paddle3 paddle4 touchpad misc2 misc3 misc4 misc5 misc6";
const AXES: &str = "leftx lefty rightx righty lefttrigger righttrigger";

/// A reader, and the state that its events add up to.
struct Pad(Reader, Vec<(&'static str, f32)>);

impl Pad {
    fn new(line: &str) -> Self {
        Self(Reader::new(Mapping::parse_for("Linux", line).unwrap().unwrap(), Device(0)), Vec::new())
    }

    fn set(&mut self, element: Element, value: f32) -> &mut Self {
        self.0.read(element, value, |event| match event {
            InputEvent::PadButton { button, pressed, .. } => {
                self.1.push((BUTTONS.split(' ').nth(button.0.into()).unwrap(), f32::from(u8::from(pressed))));
            }
            InputEvent::PadAxis { axis, raw, .. } => {
                self.1.push((AXES.split(' ').nth(axis as usize).unwrap(), raw))
            }
            _ => panic!("{event:?}"),
        });
        self
    }

    fn value(&self, control: &str) -> f32 {
        self.1.iter().rfind(|(name, _)| *name == control).map_or(0.0, |(_, value)| *value)
    }
}

/// The element that a source names, its value at the start of its travel, and at the end.
fn hand(source: &str) -> (Element, f32, f32) {
    let number = |text: &str| text.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap();
    match source.split_once('.') {
        Some((hat, "1")) => (Element::HatY(number(hat)), 0.0, -1.0),
        Some((hat, "2")) => (Element::HatX(number(hat)), 0.0, 1.0),
        Some((hat, "4")) => (Element::HatY(number(hat)), 0.0, 1.0),
        Some((hat, "8")) => (Element::HatX(number(hat)), 0.0, -1.0),
        None if source.starts_with('b') => (Element::Button(number(source)), 0.0, 1.0),
        None if source.starts_with('+') => (Element::Axis(number(source)), 0.0, 1.0),
        None if source.starts_with('-') => (Element::Axis(number(source)), 0.0, -1.0),
        None if source.ends_with('~') => (Element::Axis(number(source)), 1.0, -1.0),
        None => (Element::Axis(number(source)), -1.0, 1.0),
        Some(_) => panic!("{source}"),
    }
}

#[test]
fn each_control_of_every_linux_line_goes_all_the_way_and_back() {
    let lines: Vec<&str> = LIST.lines().filter(|line| line.ends_with("platform:Linux,")).collect();
    assert_eq!(lines.len(), 717);
    for line in lines {
        // This one is for a driver of SDL's, and has no id.
        let line = line.replace("xinput,", &format!("{ID},"));
        let fields = line.split(',').skip(2).filter_map(|field| field.split_once(':'));
        for (target, source) in fields.filter(|(target, _)| *target != "platform") {
            let ((element, start, end), control) = (hand(source), target.trim_start_matches(['+', '-']));
            let is_whole_stick = AXES.split(' ').take(4).any(|axis| axis == target) && source.contains('a');
            let mut pad = Pad::new(&line);
            let seen = [end, start].map(|value| pad.set(element, value).value(control));
            let wanted =
                [if target.starts_with('-') { -1.0 } else { 1.0 }, if is_whole_stick { -1.0 } else { 0.0 }];
            assert_eq!(seen, wanted, "{target}:{source} in {line}");
        }
    }
}

#[test]
fn every_line_of_every_system_is_read_and_written_back_the_same() {
    for platform in ["Linux", "Windows", "Mac OS X"] {
        for mapping in LIST.lines().filter_map(|line| Mapping::parse_for(platform, line).unwrap()) {
            assert_eq!(Mapping::parse(&mapping.to_string()), Ok(Some(mapping)));
        }
    }
}

#[test]
fn a_trembling_axis_presses_once_and_a_hat_that_flips_lets_go_first() {
    let mut pad = Pad::new(&format!("{ID},Pad,a:+a0,dpleft:h0.8,dpright:h0.2"));
    for value in [0.51, 0.49, 0.52, 0.45, 0.3] {
        pad.set(Element::Axis(0), value);
    }
    pad.set(Element::HatX(0), 1.0).set(Element::HatX(0), -1.0);
    assert_eq!(pad.1, [("a", 1.0), ("a", 0.0), ("dpright", 1.0), ("dpright", 0.0), ("dpleft", 1.0)]);
}

#[test]
fn a_line_that_goes_by_nintendos_letters_gives_places() {
    let mut pad = Pad::new(&format!("{ID},Pad,a:b0,y:b1,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"));
    assert_eq!(pad.set(Element::Button(0), 1.0).set(Element::Button(1), 1.0).1, [("b", 1.0), ("x", 1.0)]);
}

#[test]
fn a_bad_line_is_named_and_the_others_count() {
    let text = format!(
        "# Mine\r\n\r\n {ID} , Good , A : b0 ,guide:,\r\n0300,Short,a:b0\n{ID},Typo,lefttriger:a2\n{ID},Odd,a:q1\n\
         {ID},Bare\n{ID},Phone,what:ever,platform:Android,\n"
    );
    let (mappings, problems) = Mappings::read(Path::new("db.txt"), &text);
    assert_eq!(mappings.0.iter().map(|mapping| mapping.name.as_str()).collect::<Vec<_>>(), ["Good"]);
    let places: Vec<Place> = problems.iter().map(|problem| problem.place.clone()).collect();
    assert_eq!(places, [4, 5, 6, 7].map(|line| Place::Text(line, 1)));
    assert!(problems[1].to_string().contains("lefttriger"));
}

fn guid(version: u8, name: &str) -> Guid {
    Guid::of_pad([3, 0, 0, 0, 9, 0x12, 0, 0, 1, 0, 0, 0, version, 1, 0, 0], name)
}

fn found(text: &str, pad: Guid, elements: &[Element]) -> Option<String> {
    Mappings::read(Path::new(""), text).0.find(pad, elements).map(|mapping| mapping.name.clone())
}

#[test]
fn another_firmwares_line_serves_only_if_it_fits_the_pad() {
    let text = format!("{ID},Old,a:b0\n{ID},Large,a:b9\n03000000091200000100000011010000,Small,a:b1");
    assert_eq!(found(&text, guid(0x10, "Pad"), &[]).unwrap(), "Large");
    assert_eq!(found(&text, guid(0x12, "Pad"), &[Element::Button(1)]).unwrap(), "Small");
    assert_eq!(found(&text, guid(0x12, "Pad"), &[Element::Button(2)]), None);
}

#[test]
fn a_checksum_of_the_name_tells_apart_pads_that_share_an_id() {
    // The standard check value of CRC-16/ARC.
    assert_eq!(guid(0x10, "123456789").to_string(), "03003dbb091200000100000010010000");
    let text =
        format!("{ID},Named,a:b0,crc:bb3d\n{ID},Any,a:b0\n03000100091200000100000010010000,Other,a:b0");
    assert_eq!(
        ["123456789", "Pad"].map(|name| found(&text, guid(0x10, name), &[]).unwrap()),
        ["Named", "Any"]
    );
}

#[test]
fn a_pad_with_no_vendor_goes_by_its_name() {
    let pad = Guid::of_pad([5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1b, 1, 0, 0], "MOCUTE-053X-M35");
    assert_eq!(found("050000004d4f435554452d3035335800,Mine,a:b0", pad, &[]).unwrap(), "Mine");
}

/// Gives the last thing that the lesson made of these values.
fn play(lesson: &mut Lesson, changes: &[(Element, f32)]) -> Option<Heard> {
    let heard: Vec<Heard> =
        changes.iter().filter_map(|&(element, value)| lesson.hear(element, value)).collect();
    assert!(heard.len() <= 1, "{changes:?} gave {heard:?}");
    heard.first().copied()
}

fn sweep(element: Element, values: &[f32]) -> Vec<(Element, f32)> {
    values.iter().map(|&value| (element, value)).collect()
}

#[test]
fn a_lesson_learns_buttons_hats_sticks_and_every_kind_of_trigger() {
    let tap = |number| sweep(Element::Button(number), &[1.0, 0.0]);
    let (x, y, z) = (Element::Axis(0), Element::Axis(1), Element::Axis(2));
    let answers = [
        // The release of the press that opened the lesson comes first.
        [sweep(Element::Button(7), &[0.0]), tap(1)].concat(),
        tap(0),
        vec![],
        vec![],
        sweep(Element::HatY(0), &[-1.0, 0.0]),
        sweep(Element::HatY(0), &[1.0, 0.0]),
        sweep(Element::Axis(5), &[-1.0, 0.0]),
        sweep(Element::Axis(5), &[1.0, 0.0]),
        // Upside down, and a little askew.
        vec![(y, 0.1), (x, 0.2), (y, 1.0), (x, 0.7), (x, 0.0), (y, 0.05)],
        sweep(y, &[-0.9, -0.1]),
        sweep(x, &[-1.0, 0.0]),
        sweep(x, &[0.8, 0.0]),
        tap(4),
        tap(5),
        vec![],
        vec![],
        sweep(Element::Axis(3), &[0.98, 0.9, 0.0, -1.0, 1.0]),
        sweep(Element::Axis(6), &[0.1, 1.0, 0.0]),
        vec![
            (z, -0.97),
            (z, -0.9),
            (Element::Button(8), 1.0),
            (z, 1.0),
            (Element::Button(8), 0.0),
            (z, -1.0),
        ],
        vec![
            (Element::Button(9), 1.0),
            (Element::Axis(4), 1.0),
            (Element::Button(9), 0.0),
            (Element::Axis(4), -1.0),
        ],
    ];
    let mut lesson = Lesson::new(guid(0x10, "Pad"), "Mine, at last");
    for changes in answers {
        match changes.is_empty() {
            true => lesson.skip(),
            false => assert_eq!(play(&mut lesson, &changes), Some(Heard::Learnt), "{:?}", lesson.asked()),
        }
    }
    assert_eq!(play(&mut lesson, &tap(0)), Some(Heard::Known(Target::Button(PadButton::B))));
    let line = lesson.mapping().unwrap().to_string();
    let controls = "a:b1,b:b0,dpup:h0.1,dpdown:h0.4,dpleft:-a5,dpright:+a5,lefty:a1~,leftx:a0,-righty:b4,+righty:b5,\
        leftshoulder:a3~,rightshoulder:+a6,lefttrigger:a2,righttrigger:a4";
    assert!(line.starts_with(&format!("{ID},Mine  at last,{controls},platform:")), "{line}");
}

fn lesson_at(step: usize) -> Lesson {
    let mut lesson = Lesson::new(guid(0x10, "Pad"), "Pad");
    for button in 0..step as u16 {
        play(&mut lesson, &sweep(Element::Button(button), &[1.0, 0.0]));
    }
    lesson
}

#[test]
fn a_trigger_is_learnt_once_though_its_first_value_is_part_of_the_way_in() {
    let pulls = [
        (&[-0.85, -0.4, 0.1, 0.7, 1.0, 0.6, 0.1, -0.5, -1.0][..], "a2"),
        (&[-0.4, 0.6, 1.0, 0.0, -1.0], "a2"),
        (&[0.7, 0.1, -1.0, 0.0, 1.0], "a2~"),
        (&[-0.4, -0.8, -1.0, -0.5, 0.0], "-a2"),
    ];
    for (pull, source) in pulls {
        let mut lesson = lesson_at(18);
        assert_eq!(play(&mut lesson, &sweep(Element::Axis(2), pull)), Some(Heard::Learnt));
        let line = lesson.mapping().unwrap().to_string();
        assert!(line.contains(&format!("lefttrigger:{source},")), "{line}");
    }
}

#[test]
fn a_throttle_that_is_left_open_holds_a_lesson_up_only_until_the_player_tries_again() {
    for throttle in [&[0.7, 0.72][..], &[1.0]] {
        let (mut lesson, tap) = (lesson_at(0), sweep(Element::Button(0), &[1.0, 0.0]));
        assert_eq!(play(&mut lesson, &[sweep(Element::Axis(2), throttle), tap.clone()].concat()), None);
        assert_eq!(play(&mut lesson, &tap), Some(Heard::Learnt));
        assert_eq!(play(&mut lesson, &tap), Some(Heard::Known(Target::Button(PadButton::A))));
    }
}

#[test]
fn a_lesson_with_no_way_to_move_gives_no_mapping() {
    let mut lesson = lesson_at(7);
    while lesson.asked().is_some() {
        lesson.skip();
    }
    assert_eq!(lesson.mapping(), None);
}

#[test]
fn saving_a_pads_line_loses_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gamecontrollerdb.txt");
    let others = format!("# Mine\nnonsense\n{ID},Phone,a:b0,platform:Android,\n");
    std::fs::write(&path, format!("{ID},Old,a:b0\n{}", others.trim_end())).unwrap();
    let new = Mapping::parse(&format!("{ID},New,a:b1")).unwrap().unwrap();
    Mappings::replace_in_file(&path, guid(0x10, "Pad"), Some(&new)).unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), format!("# {ID},Old,a:b0\n{others}{new}\n"));
    Mappings::replace_in_file(&path, guid(0x10, "Pad"), None).unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), format!("# {ID},Old,a:b0\n{others}# {new}\n"));
}
