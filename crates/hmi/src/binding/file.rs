//! A binding as JSON: `"ctrl+s"`, or `{"on": "pad:x", "hold": 500}`.

use std::fmt;
use std::time::Duration;

use gambade_files::settings::{JsonObject, choice, number, quote, word};
use gambade_files::{Message, message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Value, json};

use super::{Binding, Interaction, Processors, Source};
use crate::notice::short;
use crate::{Button, Deadzone, DeadzoneShape, Localizer};

const SOURCES: [(&str, Source); 7] = [
    ("left-stick", Source::LEFT_STICK),
    ("right-stick", Source::RIGHT_STICK),
    ("dpad", Source::DPAD),
    ("wasd", Source::WASD),
    ("arrows", Source::ARROWS),
    ("mouse:motion", Source::MouseMotion),
    ("wheel", Source::Wheel),
];
const INVERSIONS: [(&str, [bool; 2]); 3] =
    [("x", [true, false]), ("y", [false, true]), ("both", [true, true])];
const INTERACTIONS: [&str; 6] = ["tap", "hold", "doubleTap", "toggle", "repeat", "sequence"];
const OTHER_FIELDS: [&str; 8] =
    ["on", "with", "after", "deadzone", "deadzoneShape", "curve", "invert", "sensitivity"];
/// Ten minutes.
const MOST_MILLISECONDS: f64 = 600_000.0;

/// Why a text is no button or binding. It is displayed in English, and a [`Localizer`] translates its message.
#[derive(Debug, Clone, PartialEq)]
pub struct BindingError(pub Message);

impl fmt::Display for BindingError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Localizer::for_input("en").text(&self.0))
    }
}

impl std::error::Error for BindingError {}

impl Binding {
    pub(crate) fn read(value: &Value) -> Result<Self, Message> {
        let Value::Object(fields) = value else { return read_controls(value) };
        let known = [&OTHER_FIELDS[..], &INTERACTIONS].concat();
        if let Some(unknown) = fields.keys().find(|field| !known.contains(&field.as_str())) {
            return Err(message!(
                "value-not-a-choice",
                value = quote(&json!(unknown)),
                choices = known.join(", ")
            ));
        }
        let mut binding = read_controls(fields.get("on").ok_or_else(|| not_a_binding(value))?)?;
        binding.with.extend(fields.get("with").map(read_buttons).transpose()?.unwrap_or_default());
        binding.after = fields.get("after").map(read_buttons).transpose()?.unwrap_or_default();
        binding.interaction = read_interaction(fields)?;
        binding.processors = read_processors(fields)?;
        if !binding.after.is_empty() && !matches!(binding.interaction, Interaction::Sequence(_)) {
            return Err(message!("binding-after-alone"));
        }
        Ok(binding)
    }

    /// In the shortest form that holds it.
    pub(crate) fn write(&self) -> Value {
        let mut fields = JsonObject::new();
        let named =
            SOURCES.iter().find(|(_, source)| *source == self.source).map(|(name, _)| (*name).to_owned());
        match (named, self.source.buttons()) {
            (None, several @ [_, _, ..]) => {
                fields.insert("on".into(), json!(several));
                fields.extend((!self.with.is_empty()).then(|| ("with".into(), json!(self.with))));
            }
            (named, buttons) => {
                let names = self.with.iter().map(Button::to_string);
                let names: Vec<String> =
                    names.chain([named.unwrap_or_else(|| buttons[0].to_string())]).collect();
                fields.insert("on".into(), names.join("+").into());
            }
        }
        fields.extend((!self.after.is_empty()).then(|| ("after".into(), json!(self.after))));
        fields.extend(write_interaction(self.interaction).map(|(name, value)| (name.into(), value)));
        write_processors(&self.processors, &mut fields);
        if fields.len() == 1 && fields["on"].is_string() { fields["on"].take() } else { fields.into() }
    }
}

fn not_a_binding(value: &Value) -> Message {
    message!("binding-not-a-binding", value = quote(value))
}

/// A name, names joined by `+`, or a list of two or four buttons.
fn read_controls(value: &Value) -> Result<Binding, Message> {
    let Some(text) = word(value) else {
        return match read_buttons(value)?[..] {
            [less, more] => Ok(Binding::new(Source::Axis([less, more]))),
            [left, right, up, down] => Ok(Binding::new(Source::Axes([left, right, up, down]))),
            _ => Err(not_a_binding(value)),
        };
    };
    let mut names: Vec<&str> = text.splitn(Binding::LONGEST, '+').map(str::trim).collect();
    let last = names.pop().unwrap_or_default();
    let source = match SOURCES.iter().find(|(name, _)| *name == last) {
        Some((_, source)) => *source,
        None => Button::named(last)?.into(),
    };
    Ok(Binding {
        with: names.into_iter().map(Button::named).collect::<Result<_, _>>()?,
        ..Binding::new(source)
    })
}

fn read_buttons(value: &Value) -> Result<Vec<Button>, Message> {
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    if values.len() >= Binding::LONGEST {
        return Err(message!("binding-too-long", most = Binding::LONGEST));
    }
    values.iter().map(|name| Button::named(name.as_str().ok_or_else(|| not_a_binding(value))?)).collect()
}

fn read_time(value: &Value) -> Result<Duration, Message> {
    Ok(Duration::from_micros((number(value, 1.0..=MOST_MILLISECONDS)? * 1000.0).round() as u64))
}

fn write_time(time: Duration) -> Value {
    short(time.as_micros() as f64 / 1000.0)
}

fn read_pair(value: &Value) -> Result<[&Value; 2], Message> {
    match value.as_array().map(Vec::as_slice) {
        Some([first, second]) => Ok([first, second]),
        _ => Err(message!("binding-not-a-pair", value = quote(value))),
    }
}

fn read_interaction(fields: &JsonObject) -> Result<Interaction, Message> {
    let mut given = fields.iter().filter(|(name, _)| INTERACTIONS.contains(&name.as_str()));
    let Some((name, value)) = given.next() else { return Ok(Interaction::Press) };
    if let Some((other, _)) = given.next() {
        return Err(message!("binding-two-interactions", first = name, second = other));
    }
    Ok(match name.as_str() {
        "tap" => Interaction::Tap(read_time(value)?),
        "hold" => Interaction::Hold(read_time(value)?),
        "doubleTap" => Interaction::DoubleTap(read_time(value)?),
        "sequence" => Interaction::Sequence(read_time(value)?),
        "repeat" => {
            let [delay, interval] = read_pair(value)?;
            Interaction::Repeat { delay: read_time(delay)?, interval: read_time(interval)? }
        }
        _ if gambade_files::settings::boolean(value)? => Interaction::Toggle,
        _ => Interaction::Press,
    })
}

fn write_interaction(interaction: Interaction) -> Option<(&'static str, Value)> {
    Some(match interaction {
        Interaction::Press => return None,
        Interaction::Tap(time) => ("tap", write_time(time)),
        Interaction::Hold(time) => ("hold", write_time(time)),
        Interaction::DoubleTap(time) => ("doubleTap", write_time(time)),
        Interaction::Toggle => ("toggle", true.into()),
        Interaction::Repeat { delay, interval } => {
            ("repeat", json!([write_time(delay), write_time(interval)]))
        }
        Interaction::Sequence(time) => ("sequence", write_time(time)),
    })
}

fn read_processors(fields: &JsonObject) -> Result<Processors, Message> {
    let mut processors = Processors::default();
    let shape = fields.get("deadzoneShape").map(|shape| choice(shape, &DeadzoneShape::NAMED)).transpose()?;
    if let Some(bounds) = fields.get("deadzone") {
        let one = json!(1);
        let [inner, outer] = if bounds.is_array() { read_pair(bounds)? } else { [bounds, &one] };
        let inner = number(inner, 0.0..=1.0)?;
        let outer = number(outer, inner..=1.0)? as f32;
        processors.deadzone = Some(Deadzone { inner: inner as f32, outer, shape: shape.unwrap_or_default() });
    }
    if let Some(curve) = fields.get("curve") {
        processors.curve = number(curve, 0.1..=10.0)? as f32;
    }
    if let Some(invert) = fields.get("invert") {
        processors.invert = choice(invert, &INVERSIONS)?;
    }
    if let Some(sensitivity) = fields.get("sensitivity") {
        processors.sensitivity = number(sensitivity, -1e6..=1e6)? as f32;
    }
    Ok(processors)
}

fn write_processors(processors: &Processors, fields: &mut JsonObject) {
    if let Some(Deadzone { inner, outer, shape }) = processors.deadzone {
        fields.insert("deadzone".into(), json!([short(inner), short(outer)]));
        if shape != DeadzoneShape::default() {
            fields.insert("deadzoneShape".into(), DeadzoneShape::NAMED[shape as usize].0.into());
        }
    }
    if let Some((name, _)) = INVERSIONS.iter().find(|(_, invert)| *invert == processors.invert) {
        fields.insert("invert".into(), (*name).into());
    }
    for (name, factor) in [("curve", processors.curve), ("sensitivity", processors.sensitivity)] {
        if factor != 1.0 {
            fields.insert(name.into(), short(factor));
        }
    }
}

impl Serialize for Binding {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.write().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Binding {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(&Value::deserialize(from)?).map_err(|cause| de::Error::custom(BindingError(cause)))
    }
}

impl Serialize for Button {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Button {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
