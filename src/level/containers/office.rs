//! The words in a spreadsheet or a word processor's document, each of which is a zip file of XML.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Allowance, Member};
use crate::level::source::Source;
use crate::level::{Fault, ReadError};

/// Where Excel keeps the words of all its cells. A cell holds only their number.
const SHARED_STRINGS: &str = "xl/sharedStrings.xml";

/// The last row that a sheet can have.
const MOST_ROWS: usize = 1 << 20;

/// Microsoft's formats have the first of these files, and OpenDocument and Hangul's have the second.
pub fn is_a_document(members: &[Member]) -> bool {
    members.iter().any(|member| ["[Content_Types].xml", "mimetype"].contains(&member.name.as_str()))
}

/// A text for each part, with a line for each paragraph or row. So a code's line is its row in the sheet.
pub fn texts(
    origin: &str,
    members: &[Member],
    allowance: &mut Allowance,
) -> Result<Vec<Result<Source, ReadError>>, Fault> {
    let mut shared = String::new();
    if let Some(Member { bytes: Ok(bytes), .. }) = members.iter().find(|member| member.name == SHARED_STRINGS)
    {
        shared = words(bytes, &[], allowance)?;
    }
    let shared: Vec<&str> = shared.split('\n').collect();
    let ending_in = |ending: &'static str| members.iter().filter(move |member| member.name.ends_with(ending));
    let mut texts = Vec::new();
    // The addresses of links come last, so that a code which is also written out is reported there.
    for member in ending_in(".xml").chain(ending_in(".rels")).filter(|member| member.name != SHARED_STRINGS) {
        let origin = format!("{origin}/{}", member.name.rsplit('/').next().unwrap_or_default());
        texts.push(match &member.bytes {
            Ok(bytes) => Ok(Source::new(origin, words(bytes, &shared, allowance)?)),
            Err(fault) => Err(ReadError::new(origin, fault.clone(), None)),
        });
    }
    Ok(texts)
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|each| each.key.local_name().as_ref() == name.as_bytes())?;
    Some(String::from_utf8_lossy(&found.value).into_owned())
}

/// A word processor cuts a long word into several elements, so their texts are joined with nothing between.
fn words(xml: &[u8], shared: &[&str], allowance: &mut Allowance) -> Result<String, Fault> {
    let mut reader = Reader::from_reader(xml);
    let (mut text, mut line) = (String::new(), 1);
    let (mut is_in_a_row, mut is_a_shared_string) = (false, false);
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Empty(element) if element.local_name().as_ref() == b"si" => text.push('\n'),
            Event::Start(element) | Event::Empty(element) => match element.local_name().as_ref() {
                b"row" | b"table-row" => {
                    is_in_a_row = true;
                    let row = attribute(&element, "r").and_then(|row| row.parse().ok()).unwrap_or(line);
                    let skipped = row.min(MOST_ROWS).saturating_sub(line);
                    allowance.count_bytes(skipped)?;
                    text.push_str(&"\n".repeat(skipped));
                    line += skipped;
                }
                b"c" => is_a_shared_string = attribute(&element, "t").as_deref() == Some("s"),
                b"Relationship" => text.extend(attribute(&element, "Target").map(|address| address + "\n")),
                _ => {}
            },
            Event::End(element) => match element.local_name().as_ref() {
                b"row" | b"table-row" => {
                    is_in_a_row = false;
                    text.push('\n');
                    line += 1;
                }
                b"c" | b"table-cell" => text.push_str(", "),
                b"p" if is_in_a_row => text.push(' '),
                b"p" | b"si" => text.push('\n'),
                _ => {}
            },
            Event::Text(words) => {
                let words = String::from_utf8_lossy(&words);
                if is_a_shared_string
                    && let Some(words) = words.parse().ok().and_then(|index: usize| shared.get(index))
                {
                    // Many cells can name one long string.
                    allowance.count_bytes(words.len())?;
                    text.push_str(words);
                } else if !words.trim().is_empty() {
                    text.push_str(&words.replace("_x000D_", " ").replace(['\r', '\n'], " "));
                }
            }
            Event::GeneralRef(reference) => text.push(match reference.resolve_char_ref() {
                Ok(Some(character)) if !character.is_control() => character,
                Ok(_) | Err(_) => ' ',
            }),
            Event::Eof => break,
            Event::CData(_) | Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
        }
    }
    Ok(text)
}
