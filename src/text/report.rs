//! An error as a compiler would print it.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::{Language, Phrase, printable};
use crate::level::ReadError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// The cause, the place, the line with a mark under it, and how to mend it, in ANSI colours.
pub fn report(error: &ReadError, severity: Severity) -> String {
    let phrase = Phrase::from(error.fault());
    let level = if severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(phrase.to_string());
    let origin = printable(error.origin());
    let mut group = match error.place() {
        None => title.element(Origin::path(origin)),
        Some(place) => {
            // The renderer would count columns in the excerpt, so the place is given apart from it.
            let shown = |part: &str| printable(&part.replace('\t', "    "));
            let start = shown(&place.excerpt[..place.mark.start]).len();
            let mark = start..start + shown(&place.excerpt[place.mark.clone()]).len();
            let line = Snippet::source(shown(&place.excerpt)).line_start(place.line);
            title
                .element(Origin::path(origin).line(place.line).char_column(place.column))
                .element(line.annotation(AnnotationKind::Primary.span(mark)))
        }
    };
    if let Some(help) = Language::English.attribute(&phrase, Some("help")) {
        group = group.element(Level::HELP.message(help));
    }
    // The renderer heads the line with an empty `:::` of its own, since that has no path.
    let is_empty_heading = |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    Renderer::styled()
        .render(&[group])
        .lines()
        .filter(|line| !is_empty_heading(line))
        .collect::<Vec<_>>()
        .join("\n")
}
