//! The game's languages, and turning a [`Phrase`] into text with their Fluent messages.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Phrase, printable, say};
use crate::assets::{AssetFile, Derived, asset};

/// Displays a phrase in English, which is the only language of the command line.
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

pub(super) const ENGLISH: [AssetFile; 8] = [
    asset!("text/en/shared.ftl"),
    asset!("text/en/faults.ftl"),
    asset!("text/en/terminal.ftl"),
    asset!("text/en/window.ftl"),
    asset!("text/en/lessons.ftl"),
    asset!("text/en/workshop.ftl"),
    asset!("text/en/tutor.ftl"),
    asset!("text/en/learn.ftl"),
];
#[cfg(not(target_family = "wasm"))]
pub(super) const KOREAN: [AssetFile; 8] = [
    asset!("text/ko/faults.ftl"),
    asset!("text/ko/shared.ftl"),
    asset!("text/ko/window.ftl"),
    asset!("text/ko/lessons.ftl"),
    asset!("text/ko/workshop.ftl"),
    asset!("text/ko/tutor.ftl"),
    asset!("text/ko/learn.ftl"),
    asset!("text/ko/levels.ftl"),
];

/// The Korean messages in a browser, where only those who play in Korean download them.
#[cfg(target_family = "wasm")]
static FETCHED_KOREAN: std::sync::OnceLock<FluentBundle<FluentResource>> = std::sync::OnceLock::new();

fn bundle(tag: &str, texts: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Fluent would put invisible direction marks round each argument. No language here runs right to left,
    // and the marks would end up in the terminal's output.
    bundle.set_use_isolating(false);
    for &text in texts {
        bundle.add_resource_overriding(
            FluentResource::try_new(text.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    bundle
}

/// Reports a message that is missing or cannot be formatted. That is a bug, so it fails a test, and a release ignores
/// it. With the `dev` feature the message may be in the middle of being edited, so it is only printed.
fn report_mistake(mistake: std::fmt::Arguments<'_>) {
    #[cfg(feature = "dev")]
    crate::assets::reloaded::print_once(mistake.to_string());
    #[cfg(not(feature = "dev"))]
    debug_assert!(false, "{mistake}");
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn tag(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// The language's name in that language, as the settings show it.
    pub fn name(self) -> &'static str {
        ["English", "한국어"][self as usize]
    }

    /// The language for a tag such as `ko` or `ko-KR`. Gives English if the tag is missing or names a
    /// language that the game lacks.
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

    /// Takes the Korean messages that the page has fetched. Until then, English is shown in their place.
    #[cfg(target_family = "wasm")]
    pub fn receive_korean(messages: &str) {
        FETCHED_KOREAN.get_or_init(|| bundle("ko", &[messages]));
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: Derived<FluentBundle<FluentResource>> =
            Derived::new(|| bundle("en", &ENGLISH.map(AssetFile::text)));
        #[cfg(not(target_family = "wasm"))]
        static KO: Derived<FluentBundle<FluentResource>> =
            Derived::new(|| bundle("ko", &KOREAN.map(AssetFile::text)));
        match self {
            Self::English => &EN,
            #[cfg(not(target_family = "wasm"))]
            Self::Korean => &KO,
            #[cfg(target_family = "wasm")]
            Self::Korean => FETCHED_KOREAN.get().unwrap_or_else(|| &EN),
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
                report_mistake(format_args!("no message {id}"));
                id.to_string()
            }),
        }
    }

    /// Formats one attribute of a message, such as `help`, or the message's own text if `attribute` is
    /// `None`. A message that this language lacks is taken from English.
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
        if !errors.is_empty() {
            report_mistake(format_args!("{id}: {errors:?}"));
        }
        Some(text)
    }
}
