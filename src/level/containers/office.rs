//! Extracts the text of a spreadsheet or a word processor's document, each of which is a zip file of XML.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Allowance, Member};
use crate::level::source::Source;
use crate::level::{Fault, ReadError};

/// The file in which Excel keeps the strings of all its cells. A cell holds only the index of its string.
const SHARED_STRINGS: &str = "xl/sharedStrings.xml";

/// The most rows that a spreadsheet can have.
const MOST_ROWS: usize = 1 << 20;

/// True if the files of a zip file make up an office document. Microsoft's formats have
/// `[Content_Types].xml`, and OpenDocument and Hancom's `.hwpx` have `mimetype`.
pub fn is_a_document(members: &[Member]) -> bool {
    members.iter().any(|member| ["[Content_Types].xml", "mimetype"].contains(&member.name.as_str()))
}

/// The text of each XML file in a document, with one line for each paragraph or row. So the line number in a
/// message about a code is the code's row in the spreadsheet.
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
    // The `.rels` files hold the addresses of links. They come last, so that a code that is both a link and
    // visible text is reported where it is visible.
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

/// Extracts the text of one XML file. `shared` is Excel's table of strings.
///
/// A word processor may split a long word, such as a code, over several elements, so the texts of
/// neighbouring elements are joined with nothing between them.
fn words(xml: &[u8], shared: &[&str], allowance: &mut Allowance) -> Result<String, Fault> {
    let mut reader = Reader::from_reader(xml);
    let (mut text, mut line) = (String::new(), 1);
    let (mut is_in_a_row, mut is_a_shared_string) = (false, false);
    while let Ok(event) = reader.read_event() {
        match event {
            // An `si` element is one of Excel's shared strings. Each gets a line, even if it is empty.
            Event::Empty(element) if element.local_name().as_ref() == b"si" => text.push('\n'),
            Event::Start(element) | Event::Empty(element) => match element.local_name().as_ref() {
                b"row" | b"table-row" => {
                    is_in_a_row = true;
                    // Excel leaves out empty rows, so add a blank line for each to keep the line numbers
                    // right.
                    let row = attribute(&element, "r").and_then(|row| row.parse().ok()).unwrap_or(line);
                    let skipped = row.min(MOST_ROWS).saturating_sub(line);
                    allowance.count_bytes(skipped)?;
                    text.push_str(&"\n".repeat(skipped));
                    line += skipped;
                }
                // A `c` element is a cell. With `t="s"`, its text is an index into the shared strings.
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
                    // Count each use against the limit, since many cells can refer to one long string.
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
