//! Puts a phrase into a language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Phrase, printable, say};

/// The command line speaks English.
impl std::fmt::Display for Phrase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&Language::English.say(self))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

pub(super) const ENGLISH: [&str; 7] = [
    include_str!("../../assets/text/en/shared.ftl"),
    include_str!("../../assets/text/en/faults.ftl"),
    include_str!("../../assets/text/en/terminal.ftl"),
    include_str!("../../assets/text/en/window.ftl"),
    include_str!("../../assets/text/en/lessons.ftl"),
    include_str!("../../assets/text/en/workshop.ftl"),
    include_str!("../../assets/text/en/tutor.ftl"),
];
pub(super) const KOREAN: [&str; 7] = [
    include_str!("../../assets/text/ko/faults.ftl"),
    include_str!("../../assets/text/ko/shared.ftl"),
    include_str!("../../assets/text/ko/window.ftl"),
    include_str!("../../assets/text/ko/lessons.ftl"),
    include_str!("../../assets/text/ko/workshop.ftl"),
    include_str!("../../assets/text/ko/tutor.ftl"),
    include_str!("../../assets/text/ko/levels.ftl"),
];

fn bundle(tag: &str, files: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // No language here runs right to left, and the marks would reach the terminal.
    bundle.set_use_isolating(false);
    for &file in files {
        bundle.add_resource_overriding(
            FluentResource::try_new(file.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    bundle
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn tag(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        ["English", "한국어"][self as usize]
    }

    /// The language of `tag`. English stands in for any other.
    pub fn chosen(tag: Option<&str>) -> Self {
        let tag = tag.unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|language| tag.split(['-', '_']).next() == Some(language.tag()))
            .unwrap_or_default()
    }

    /// The language that the system is set to.
    pub fn of_the_system() -> Self {
        Self::chosen(sys_locale::get_locale().as_deref())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en", &ENGLISH));
        static KO: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("ko", &KOREAN));
        match self {
            Self::English => &EN,
            Self::Korean => &KO,
        }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) => printable(text),
            Phrase::Translatable(id, text) => {
                self.attribute(&say!(id.clone()), None).unwrap_or_else(|| printable(text))
            }
            Phrase::Message(id, _) => self.attribute(phrase, None).unwrap_or_else(|| {
                debug_assert!(false, "no message {id}");
                id.to_string()
            }),
        }
    }

    /// One attribute of a message, or with `None` its own text. A message that this language lacks is in English.
    pub fn attribute(self, phrase: &Phrase, attribute: Option<&str>) -> Option<String> {
        let Phrase::Message(id, arguments) = phrase else { return None };
        let bundle = if self.bundle().has_message(id) { self.bundle() } else { Self::English.bundle() };
        let message = bundle.get_message(id)?;
        let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
        let value = |phrase: &Phrase| match phrase {
            Phrase::Number(number) => FluentValue::from(number),
            Phrase::Message(..) | Phrase::Verbatim(_) | Phrase::Translatable(..) => {
                FluentValue::from(self.say(phrase))
            }
        };
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, phrase)| (*name, value(phrase))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}
