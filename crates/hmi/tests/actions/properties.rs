//! What holds for any bindings, contexts and events.

use std::collections::BTreeSet;
use std::time::Duration;

use gambade_hmi::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::*;

const NAMES: [&str; 3] = ["low", "middle", "high"];
/// Few, so that they meet.
const PRESSABLE: [&str; 9] =
    ["a", "d", "w", "left-ctrl", "right-ctrl", "mouse:left", "pad:a", "dpad:left", "dpad:down"];
const BINDABLE: [&str; 13] = [
    "a",
    "d",
    "at:w",
    "w",
    "ctrl",
    "left-ctrl",
    "mouse:left",
    "wheel:up",
    "pad:a",
    "pad:confirm",
    "dpad-or-stick:left",
    "left-stick:down",
    "pad:right-trigger",
];
/// A sixtieth of a second, in nanoseconds that 4 divides.
const STEP: Duration = Duration::from_nanos(16_666_668);

fn bindings() -> impl Strategy<Value = Binding> {
    let bindable = || select(&BINDABLE[..]).prop_map(button);
    let wholes = [Source::WASD, Source::LEFT_STICK, Source::DPAD, Source::MouseMotion, Source::Wheel];
    let source = prop_oneof![3 => bindable().prop_map(Source::Button), 1 => select(wholes.to_vec())];
    let with = prop_oneof![3 => Just(vec![]), 1 => prop::collection::vec(bindable(), 1..3)];
    (source, with, 0..12, 1..200_u64, bindable()).prop_map(|(source, with, kind, time, first)| {
        let (binding, time) = (with.into_iter().fold(Binding::new(source), Binding::with), ms(time));
        match kind {
            0 => binding.tap(time),
            1 => binding.hold(time),
            2 => binding.double_tap(time),
            3 => binding.toggle(),
            4 => binding.repeat(time, time.max(ms(20))),
            5 => Binding::sequence([first, source.buttons().first().copied().unwrap_or(first)], time),
            6 => binding.invert_x().curve(2.0).deadzone(Deadzone::axial(0.2, 0.9)),
            _ => binding,
        }
    })
}

fn maps() -> impl Strategy<Value = ActionMap<Act>> {
    let context = |name| {
        let consumes = select(vec![
            Consumes::Nothing,
            Consumes::WhatItBinds,
            Consumes::WhatItBinds,
            Consumes::Everything,
        ]);
        let bindings = prop::collection::vec((select(Act::ALL), bindings()), 0..8);
        (bindings, consumes, 0..2, any::<[bool; 4]>()).prop_map(
            move |(bindings, consumes, priority, flags)| {
                let context = Context::new(name).bind_all(bindings).consumes(consumes).priority(priority);
                let newest = |context: Context<Act>| context.opposites(Opposites::Newest);
                let rules = [Context::carry_over, Context::exact_modifiers, Context::ignore_slips, newest];
                rules
                    .into_iter()
                    .zip(flags)
                    .fold(context, |context, (rule, is_on)| if is_on { rule(context) } else { context })
            },
        )
    };
    NAMES.map(context).prop_map(ActionMap::new)
}

#[derive(Debug, Clone)]
enum Happens {
    Event(String),
    Push(&'static str),
    Remove(&'static str),
    Devices(Devices),
}

/// Each has a time of its own.
fn stories() -> impl Strategy<Value = Vec<(Duration, Happens)>> {
    let pad = || select(&["", "", "'"][..]);
    let sign = || select(&["+", "-"][..]);
    let axis = (
        select(&["lx", "ly", "rt", "wheel", "x"][..]),
        select(&[-1.0, -0.5, 0.0, 0.0, 0.3, 0.6, 1.0][..]),
        pad(),
    );
    let happens = prop_oneof![
        24 => (sign(), select(&PRESSABLE[..]), pad()).prop_map(|(sign, name, pad)| Happens::Event(format!("{sign}{name}{pad}"))),
        8 => axis.prop_map(|(name, value, pad)| Happens::Event(format!("{name}={value}{pad}"))),
        2 => (select(&["+focus", "+focus", "-focus", "+pad", "-pad"][..]), pad()).prop_map(|(word, pad)| Happens::Event(format!("{word}{pad}"))),
        2 => select(&NAMES[..]).prop_map(Happens::Push),
        1 => select(&NAMES[..]).prop_map(Happens::Remove),
        1 => select(vec![Devices::ALL, Devices::ALL, Devices::KEYBOARD, Devices::PADS]).prop_map(Happens::Devices),
    ];
    let gap = prop_oneof![1..3_000_u64, 1..90_000_u64];
    prop::collection::vec((gap, happens), 0..120).prop_map(|story| {
        let mut time = Duration::ZERO;
        let timed = |(gap, happens)| {
            time += Duration::from_micros(gap);
            (time, happens)
        };
        story.into_iter().map(timed).collect()
    })
}

#[derive(Debug, Default, PartialEq)]
struct Outcome {
    steps: Vec<Step<Act>>,
    events: Vec<ActionEvent<Act>>,
    explanations: Vec<Explanation<Act>>,
}

/// An event reaches the feed with the first frame after it. The game changes its contexts between steps.
fn play(map: &ActionMap<Act>, story: &[(Duration, Happens)], frame: Duration) -> Outcome {
    let mut rig = Rig::with(map.contexts().to_vec());
    let (mut outcome, mut sent, mut changed) = (Outcome::default(), 0, 0);
    let steps = story.last().map_or(0, |(time, _)| time.div_duration_f64(STEP) as usize) + 60;
    while outcome.steps.len() < steps {
        rig.now += frame;
        for (time, happens) in story[sent..].iter().take_while(|(time, _)| *time <= rig.now) {
            if let Happens::Event(word) = happens {
                rig.input.feed().send_at(event(word), *time);
            }
            sent += 1;
        }
        while let Some(end) = Some(STEP * (outcome.steps.len() as u32 + 1))
            .filter(|end| *end <= rig.now && outcome.steps.len() < steps)
        {
            outcome.steps.push(rig.input.step(end)[0]);
            for (_, happens) in story[changed..].iter().take_while(|(time, _)| *time <= end) {
                match *happens {
                    Happens::Event(_) => {}
                    Happens::Push(name) => rig.player().push(name),
                    Happens::Remove(name) => rig.player().remove(name),
                    Happens::Devices(devices) => rig.player().set_devices(devices),
                }
                changed += 1;
            }
            outcome.events.extend(std::iter::from_fn(|| rig.player().next_event()));
            outcome.explanations.extend(std::iter::from_fn(|| rig.player().next_explanation()));
        }
    }
    outcome
}

/// The story, after which the player takes their hands off everything.
fn hands_off(mut story: Vec<(Duration, Happens)>, last: &[&str]) -> Vec<(Duration, Happens)> {
    let end = story.last().map_or(Duration::ZERO, |(time, _)| *time) + STEP * 2;
    let words =
        PRESSABLE.iter().map(|name| format!("-{name}")).chain(["lx=0", "ly=0", "rt=0"].map(String::from));
    let words = words.flat_map(|word| [format!("{word}'"), word]).chain(last.iter().map(|&word| word.into()));
    story.extend(
        words.zip(0..).map(|(word, index)| (end + Duration::from_micros(index), Happens::Event(word))),
    );
    story
}

fn all_bindings(map: &ActionMap<Act>, action: Act) -> impl Iterator<Item = &Binding> {
    map.contexts().iter().flat_map(move |context| context.bindings(action))
}

/// The times of the real presses of one button, by a model of the devices that is apart from the library's.
fn presses_of(name: &str, story: &[(Duration, Happens)]) -> Vec<Duration> {
    let (mut is_down, mut presses) = (false, Vec::new());
    for (time, happens) in story {
        match happens {
            Happens::Event(word) if word.trim_end_matches('\'') == format!("+{name}") => {
                presses.extend((!std::mem::replace(&mut is_down, true)).then_some(*time));
            }
            Happens::Event(word)
                if [&format!("-{name}"), "-focus"].contains(&word.trim_end_matches('\'')) =>
            {
                is_down = false
            }
            _ => {}
        }
    }
    presses
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_actions_are_the_same_at_20_60_and_240_frames_a_second(map in maps(), story in stories()) {
        let [slow, usual, quick] = [STEP * 3, STEP, STEP / 4].map(|frame| play(&map, &story, frame));
        prop_assert_eq!(&slow, &usual);
        prop_assert_eq!(&quick, &usual);
    }

    #[test]
    fn each_press_of_an_action_reaches_exactly_one_step(map in maps(), story in stories()) {
        let outcome = play(&map, &hands_off(story, &[]), STEP * 3);
        for &action in Act::ALL {
            let events = |edge| outcome.events.iter().filter(|event| (event.action, event.edge) == (action, edge)).count();
            let refused = outcome.explanations.iter().filter(|why| (why.action, why.reason) == (Some(action), Reason::TooMany));
            let (presses, steps) = (events(Edge::Pressed) - refused.count(), outcome.steps.iter().filter(|step| step.pressed(action)).count());
            prop_assert!((presses..=presses + events(Edge::Repeated)).contains(&steps), "{action:?}: {presses} presses, {steps} steps");
        }
    }

    #[test]
    fn a_key_that_one_action_has_to_itself_fires_it_once_for_each_press_whatever_else_goes_on(map in maps(), mut story in stories()) {
        story.retain(|(_, happens)| !matches!(happens, Happens::Devices(_)));
        let mut contexts = map.contexts().to_vec();
        for context in &mut contexts {
            // Some contexts want no modifier with it, and a longer binding would take it.
            *context = Act::ALL.iter().fold(Context::new(context.name()).consumes(Consumes::Nothing).carry_over(), |new, &action| {
                let is_short = |binding: &&Binding| action != Act::Save && binding.with.is_empty() && binding.after.is_empty();
                new.bind_all(context.bindings(action).filter(is_short).map(|binding| (action, binding.clone())))
            });
            context.set_bindings(Act::Save, [binding("w"), binding("at:w")]);
        }
        story.retain(|(_, happens)| !matches!(happens, Happens::Remove("low")));
        let outcome = play(&ActionMap::new(contexts), &story, STEP * 3);
        let fired = outcome.events.iter().filter(|event| (event.action, event.edge) == (Act::Save, Edge::Pressed));
        prop_assert_eq!(fired.map(|event| event.time).collect::<Vec<_>>(), presses_of("w", &story));
    }

    #[test]
    fn a_press_fires_no_action_twice_and_one_that_fires_nothing_is_explained(map in maps(), mut story in stories()) {
        story.retain(|(_, happens)| !matches!(happens, Happens::Devices(_)));
        let story = hands_off(story, &[]);
        let outcome = play(&map, &story, STEP);
        let by_keys = || outcome.events.iter().filter(|event| event.device == InputDevice::Keyboard);
        for time in presses_of("d", &story) {
            let is_over = |(end, happens): &&(Duration, Happens)| {
                *end > time && matches!(happens, Happens::Event(word) if word.starts_with("-d'") || word == "-d" || word.starts_with("-focus"))
            };
            let end = story.iter().find(is_over).unwrap().0;
            let at_once: Vec<Act> = by_keys().filter(|it| (it.time, it.edge) == (time, Edge::Pressed)).map(|it| it.action).collect();
            prop_assert_eq!(at_once.iter().map(|action| action.index()).collect::<BTreeSet<_>>().len(), at_once.len());
            let has_acted = outcome.events.iter().any(|event| (time..=end).contains(&event.time));
            let is_explained = outcome.explanations.iter().any(|why| why.time == time);
            let is_in_a_chord = Act::ALL.iter().flat_map(|&it| all_bindings(&map, it)).any(|it| !it.with.is_empty());
            prop_assert!(has_acted || is_explained || is_in_a_chord, "the press at {time:?}");
        }
    }

    #[test]
    fn with_hands_off_only_a_toggle_is_down_and_without_focus_nothing(map in maps(), story in stories()) {
        let last = *play(&map, &hands_off(story.clone(), &[]), STEP).steps.last().unwrap();
        for &action in Act::ALL.iter().filter(|&&action| all_bindings(&map, action).all(|it| it.interaction != Interaction::Toggle)) {
            prop_assert!(!last.down(action) && last.axes(action) == [0.0; 2], "{last:?}");
        }
        let mut story = story;
        story.push((story.last().map_or(STEP, |(time, _)| *time + STEP), Happens::Event("-focus".into())));
        prop_assert_eq!(*play(&map, &story, STEP).steps.last().unwrap(), Step::default());
    }

    #[test]
    fn nothing_stays_down_once_its_context_or_its_device_has_gone(map in maps(), story in stories(), by_device: bool) {
        let end = story.last().map_or(STEP, |(time, _)| *time + STEP);
        let changes = if by_device { vec![Happens::Devices(Devices::NONE)] } else { NAMES.map(Happens::Remove).into() };
        let story = [story, changes.into_iter().map(|change| (end, change)).collect()].concat();
        prop_assert_eq!(*play(&map, &story, STEP).steps.last().unwrap(), Step::default());
    }

    #[test]
    fn any_bindings_are_read_back_from_their_file(map in maps()) {
        let mut again = ActionMap::new(NAMES.map(Context::new));
        prop_assert_eq!(again.load_str("keys", &serde_json::to_string(&map).unwrap(), &Policy::default().on_conflict(OnConflict::Share)), []);
        for (&action, name) in Act::ALL.iter().flat_map(|action| NAMES.map(|name| (action, name))) {
            prop_assert!(again.context(name).bindings(action).eq(map.context(name).bindings(action)));
        }
    }
}
