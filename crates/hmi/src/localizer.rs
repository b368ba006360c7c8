//! Fluent messages in the player's language: built in, or from a folder that the player fills.

mod numbers;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use gambade_files::{Argument, Message, Place, Problem, SETTINGS_LIMIT, message, read_text};
use unic_langid::LanguageIdentifier;

type Bundle = FluentBundle<FluentResource>;
const ENGLISH: &str = "en";

/// This crate's labels, errors and explanations, for a game that gives them to [`Localizer::new`] with its own.
pub const MESSAGES: [(&str, &str); 2] =
    [("en", include_str!("../locales/en/input.ftl")), ("fr", include_str!("../locales/fr/input.ftl"))];

/// A language that the player can pick.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Language {
    /// Such as `fr` or `pt-BR`.
    pub tag: String,
    /// Its own message `language-name`, or else the tag.
    pub name: String,
}

/// Looks a message up in the active language, then in English, and else gives its id.
///
/// ```
/// # use gambade_files::message;
/// let built_in = vec![("en", "hi = Hello, { $name }\nbye = Bye"), ("fr", "hi = Bonjour, { $name }")];
/// let mut words = gambade_hmi::Localizer::new(built_in, None);
/// words.switch(&words.closest("fr_CA.UTF-8"))?;
/// assert_eq!(words.text(&message!("hi", name = "Zoé")), "Bonjour, Zoé");
/// assert_eq!([words.get("bye"), words.get("nothing")], ["Bye", "nothing"]);
/// # Ok::<(), gambade_files::Problem>(())
/// ```
pub struct Localizer {
    built_in: Vec<(&'static str, &'static str)>,
    folder: Option<PathBuf>,
    tag: String,
    /// The active language, the one that it is a variety of, and English.
    bundles: Vec<Bundle>,
}

impl Localizer {
    /// Starts in the built-in English. `built_in` holds tags with Fluent sources, any number for each tag.
    ///
    /// Each `TAG/*.ftl` under `folder` adds to a language or replaces its messages, from the first switch on.
    pub fn new(built_in: Vec<(&'static str, &'static str)>, folder: Option<PathBuf>) -> Self {
        let mut localizer = Self { built_in, folder, tag: ENGLISH.to_owned(), bundles: Vec::new() };
        localizer.bundles.push(localizer.built_in_bundle(ENGLISH));
        localizer
    }

    /// With this crate's own [`MESSAGES`] alone, in the language closest to `locale`: English or French.
    pub fn for_input(locale: &str) -> Self {
        let mut localizer = Self::new(MESSAGES.into(), None);
        localizer.switch(&localizer.closest(locale)).expect("only a language from a folder can fail to load");
        localizer
    }

    /// With these messages alone, each file given by its language, its path and its text. It cannot be switched.
    ///
    /// A message comes from the language that suits `tag`, or from English, or else from any that has it.
    pub fn of_files(files: &[(String, PathBuf, String)], tag: &str) -> Result<Self, Problem> {
        let mut localizer =
            Self { built_in: Vec::new(), folder: None, tag: tag.to_owned(), bundles: Vec::new() };
        let mut bundles = BTreeMap::new();
        for (language, path, text) in files {
            let name: LanguageIdentifier = language
                .parse()
                .map_err(|_| Problem::new(path, message!("language-bad-tag", tag = language)))?;
            let bundle = bundles.entry(name).or_insert_with(|| localizer.built_in_bundle(language));
            bundle.add_resource_overriding(parse(path, text.clone())?);
        }
        let wanted: LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut bundles: Vec<_> = bundles.into_iter().collect();
        bundles.sort_by_key(|(name, _)| {
            (*name != wanted, name.language != wanted.language, name.language != ENGLISH)
        });
        localizer.bundles = bundles.into_iter().map(|(_, bundle)| bundle).collect();
        Ok(localizer)
    }

    /// A problem in words: its file, its entry or line, and its cause.
    pub fn describe(&self, problem: &Problem) -> String {
        self.text(&problem.message())
    }

    /// The active language.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Every language, sorted by tag.
    pub fn languages(&self) -> Vec<Language> {
        let name = |tag: &str| format(&self.load(tag).ok()?, "language-name", None);
        self.tags()
            .into_iter()
            .map(|tag| Language { name: name(&tag).unwrap_or_else(|| tag.clone()), tag })
            .collect()
    }

    /// The available language that suits a tag or a POSIX locale such as `fr_CA.UTF-8`.
    pub fn find(&self, locale: &str) -> Option<String> {
        let wanted: LanguageIdentifier = locale.trim().split(['.', '@']).next()?.parse().ok()?;
        let available: Vec<LanguageIdentifier> =
            self.tags().iter().filter_map(|tag| tag.parse().ok()).collect();
        let found = negotiate_languages(&[wanted], &available, None, NegotiationStrategy::Lookup);
        found.first().map(ToString::to_string)
    }

    /// As [`Self::find`], or else English.
    pub fn closest(&self, locale: &str) -> String {
        self.find(locale).unwrap_or_else(|| ENGLISH.to_owned())
    }

    /// The first of a user's preferences that is available, or else English.
    pub fn first_available(&self, locales: &[String]) -> String {
        locales.iter().find_map(|locale| self.find(locale)).unwrap_or_else(|| ENGLISH.to_owned())
    }

    /// Loads a language afresh and makes it the active one. If it fails to load, nothing changes.
    pub fn switch(&mut self, tag: &str) -> Result<(), Problem> {
        let mut chain = vec![tag, tag.split('-').next().unwrap_or(tag)];
        chain.dedup();
        let mut bundles = chain.iter().map(|tag| self.load(tag)).collect::<Result<Vec<_>, _>>()?;
        if !chain.contains(&ENGLISH) {
            bundles.push(self.load(ENGLISH).unwrap_or_else(|_| self.built_in_bundle(ENGLISH)));
        }
        (self.tag, self.bundles) = (tag.to_owned(), bundles);
        Ok(())
    }

    /// Whether a language in use has this message.
    pub fn has(&self, id: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(id))
    }

    /// A message that takes no argument.
    pub fn get(&self, id: &str) -> String {
        self.look_up(id, None)
    }

    /// A message with its arguments, which may be messages too.
    pub fn text(&self, message: &Message) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Text(text) => FluentValue::from(text.clone()),
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Message(inner) => FluentValue::from(self.text(inner)),
        };
        let arguments = message.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        self.look_up(&message.id, Some(&arguments))
    }

    fn look_up(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        self.bundles.iter().find_map(|bundle| format(bundle, id, arguments)).unwrap_or_else(|| id.to_owned())
    }

    fn tags(&self) -> Vec<String> {
        let built_in = self.built_in.iter().map(|(tag, _)| (*tag).to_owned());
        let mut tags: Vec<String> = built_in.chain(self.user_folders().map(|(tag, _)| tag)).collect();
        tags.sort();
        tags.dedup();
        tags
    }

    /// Each folder that is named like a language, with its tag in the usual spelling.
    fn user_folders(&self) -> impl Iterator<Item = (String, PathBuf)> {
        self.folder.iter().flat_map(|folder| entries(folder)).filter(|path| path.is_dir()).filter_map(
            |path| Some((path.file_name()?.to_str()?.parse::<LanguageIdentifier>().ok()?.to_string(), path)),
        )
    }

    fn built_in_bundle(&self, tag: &str) -> Bundle {
        let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
        // Many fonts draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format));
        bundle.add_function("NUMBER", numbers::number_function).expect("a new bundle has no function");
        for (_, source) in self.built_in.iter().filter(|(language, _)| *language == tag) {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(usable, _)| usable));
        }
        bundle
    }

    fn load(&self, tag: &str) -> Result<Bundle, Problem> {
        let mut bundle = self.built_in_bundle(tag);
        for (_, folder) in self.user_folders().filter(|(language, _)| language == tag) {
            let files: Vec<PathBuf> =
                entries(&folder).into_iter().filter(|path| is_fluent_file(path)).collect();
            if files.is_empty() && !self.built_in.iter().any(|(language, _)| *language == tag) {
                return Err(Problem::new(&folder, message!("language-empty")));
            }
            for file in files {
                bundle.add_resource_overriding(parse(&file, read_text(&file, SETTINGS_LIMIT)?)?);
            }
        }
        Ok(bundle)
    }
}

/// The most opening braces and parentheses in one message.
const BRACKET_LIMIT: usize = 200;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Hidden files are what editors and archivers leave behind.
fn is_fluent_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".ftl") && !name.starts_with('.')
}

fn parse(file: &Path, text: String) -> Result<FluentResource, Problem> {
    if let Some(line) = too_intricate(&text) {
        let cause = message!("language-too-intricate", limit = BRACKET_LIMIT);
        return Err(Problem { place: Place::Text(line, 1), ..Problem::new(file, cause) });
    }
    FluentResource::try_new(text).map_err(|(resource, errors)| {
        let source = resource.source();
        let before = &source[..source.floor_char_boundary(errors[0].pos.start)];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let cause = message!("language-syntax", reason = errors[0].to_string());
        Problem { place: Place::Text(before.matches('\n').count() + 1, column), ..Problem::new(file, cause) }
    })
}

/// The line at which a message has opened too many brackets. Fluent's parser would nest until its stack overflowed.
fn too_intricate(text: &str) -> Option<usize> {
    let is_id = |id: &str| {
        !id.is_empty() && id.chars().all(|part| part.is_ascii_alphanumeric() || "-_".contains(part))
    };
    let mut opened = 0;
    let index = text.lines().position(|line| {
        if line.split_once('=').is_some_and(|(id, _)| is_id(id.trim_end())) {
            opened = 0;
        }
        opened += if line.starts_with('#') { 0 } else { line.matches(['{', '(']).count() };
        opened > BRACKET_LIMIT
    });
    index.map(|index| index + 1)
}

/// A translation that names an argument or a message that does not exist counts as missing.
fn format(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_files(files: &[(&str, &str)]) -> (Localizer, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            gambade_files::write_atomic(&folder.path().join(name), text.as_bytes()).unwrap();
        }
        let built_in = vec![("en", "play = Play\nquit = Quit"), ("fr", "play = Jouer\nquit = Quitter")];
        (Localizer::new(built_in, Some(folder.path().to_owned())), folder)
    }

    #[test]
    fn the_system_locale_picks_french_or_falls_to_english() {
        let (words, _folder) = with_files(&[]);
        let locales = ["fr_CA.UTF-8", "fr", "FR-be", "fr_FR@euro", "uk_UA.UTF-8", "C", "POSIX", ""];
        assert_eq!(
            locales.map(|locale| words.closest(locale)),
            ["fr", "fr", "fr", "fr", "en", "en", "en", "en"]
        );
    }

    #[test]
    fn the_first_preference_that_is_available_wins() {
        let (words, _folder) = with_files(&[]);
        let first =
            |list: &str| words.first_available(&list.split(' ').map(String::from).collect::<Vec<_>>());
        assert_eq!(["br fr-FR en", "en-GB fr", "br de", ""].map(first), ["fr", "en", "en", "en"]);
    }

    #[test]
    fn numbers_are_written_as_each_language_does() {
        let check = |tag: &str, pattern: &str, value: f64, expected: &str| {
            let (mut words, _folder) =
                with_files(&[(&format!("{tag}/a.ftl"), &format!("shop-price = {pattern}"))]);
            words.switch(tag).unwrap();
            assert_eq!(words.text(&message!("shop-price", n = value)), expected);
        };
        check("en", "{ $n } { NUMBER($n) }", 12345.5, "12345.5 12,345.5");
        check("fr", "{ $n } { NUMBER($n) }", -12345.25, "-12345,25 -12\u{202f}345,25");
        check("de-DE", "{ NUMBER($n, minimumFractionDigits: 2) }", 1000.0, "1.000,00");
        check("en", "{ NUMBER($n, maximumFractionDigits: 1, useGrouping: \"false\") }", 1234.56, "1234.6");
        check(
            "en",
            "{ NUMBER($n, minimumIntegerDigits: 2) } { NUMBER($n, style: \"percent\") }",
            1.0,
            "01 100%",
        );
        check("en", "{ $n ->\n [0] none\n *[other] some\n }", 0.0, "none");
        check("pl", "{ NUMBER($n) ->\n [few] few\n *[other] other\n }", 22.0, "few");
        check(
            "en",
            "{ NUMBER($n, minimumFractionDigits: 99999) ->\n [one] one\n *[other] other\n }",
            1.0,
            "other",
        );
    }

    #[test]
    fn a_folder_adds_a_language_that_falls_back_to_its_parent_then_english() {
        let german = "\u{feff}language-name = Deutsch\r\nplay = Spielen\r\nquit = { $typo }\r\n";
        let (mut words, _folder) = with_files(&[("de/menu.ftl", german), ("fr_ca/a.FTL", "play = Envoye")]);
        let listed: Vec<String> = words.languages().into_iter().map(|language| language.name).collect();
        assert_eq!(listed, ["Deutsch", "en", "fr", "fr-CA"]);
        words.switch("de").unwrap();
        assert_eq!([words.get("play"), words.get("quit")], ["Spielen", "Quit"]);
        words.switch("fr-CA").unwrap();
        assert_eq!([words.get("play"), words.get("quit")], ["Envoye", "Quitter"]);
    }

    #[test]
    fn a_message_nested_without_end_is_refused_and_many_plain_ones_are_not() {
        let (deep, plain) = (
            format!("a = b\nc = {}", "{".repeat(500_000)),
            "a = { $b } (c)\n".repeat(999) + &"# { $d }\n".repeat(999),
        );
        let (mut words, _folder) = with_files(&[("de/a.ftl", &deep), ("it/a.ftl", &plain)]);
        let problem = words.switch("de").unwrap_err();
        assert_eq!((problem.place, problem.cause.id.as_str()), (Place::Text(2, 1), "language-too-intricate"));
        words.switch("it").unwrap();
    }

    #[test]
    fn a_language_that_fails_to_load_leaves_the_current_one() {
        let (mut words, _folder) =
            with_files(&[("de/a.ftl", "play = Ja\nquit = é{ oops"), ("it/notes.txt", "")]);
        words.switch("fr").unwrap();
        assert!(matches!(words.switch("de").unwrap_err().place, Place::Text(2, _)));
        assert_eq!(words.switch("it").unwrap_err().cause.id, "language-empty");
        assert_eq!((words.tag(), words.get("play").as_str()), ("fr", "Jouer"));
    }
}
