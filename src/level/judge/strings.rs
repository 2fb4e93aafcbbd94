//! Cases that stand in a string of a program, and answers that are noted at the end of a case's line.
//!
//! What is not part of the case becomes spaces or line ends, so that every byte keeps its offset.

use std::borrow::Cow;

const QUOTES: [char; 3] = ['"', '\'', '`'];

fn is_of_numbers(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_ascii_digit() || matches!(character, ' ' | '\t' | '\r' | '\n' | ','))
}

fn count_numbers(text: &str) -> usize {
    text.split(|character: char| !character.is_ascii_digit()).filter(|word| !word.is_empty()).take(6).count()
}

fn blank_out(part: &str, bare: &mut String) {
    bare.extend(std::iter::repeat_n(' ', part.len()));
}

pub fn uncover(text: &str) -> Cow<'_, str> {
    if !QUOTES.iter().chain(&['#', '/', '=', '>', '→']).any(|&sign| text.contains(sign)) {
        return Cow::Borrowed(text);
    }
    let mut bare = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (line, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        if !unescape(line, &mut bare) {
            uncover_line(line, &mut bare);
        }
        bare.push_str(end);
    }
    Cow::Owned(bare)
}

/// A whole case in a string on one line, as in `"1 2\n0 0\n1 1 1\n1 2 1"`, or one line of it, as in `"0 0\n" +`.
fn unescape(line: &str, bare: &mut String) -> bool {
    if !line.contains("\\n") {
        return false;
    }
    let unescaped = |part: &str| part.replace("\\r", "  ").replace("\\n", " \n");
    let is_of_a_case =
        |part: &str| part.contains("\\n") && count_numbers(part) > 0 && is_of_numbers(&unescaped(part));
    if !line.contains(QUOTES) || !line.split(QUOTES).any(is_of_a_case) {
        return false;
    }
    for (index, part) in line.split(QUOTES).enumerate() {
        if index > 0 {
            bare.push(' ');
        }
        if is_of_a_case(part) {
            // The line has an end of its own, and a blank line would part the case.
            let inner = part.trim_end_matches("\\n");
            bare.push_str(&unescaped(inner));
            blank_out(&part[inner.len()..], bare);
        } else {
            blank_out(part, bare);
        }
    }
    true
}

fn uncover_line(line: &str, bare: &mut String) {
    // The string opens on this line, as in `text = """4 5`. It may close on it too.
    let (mut code, mut rest) = ("", line);
    if let Some(quote) = line.find(QUOTES)
        && (quote == 0 || !is_of_numbers(&line[..quote]) || line[..quote].trim().is_empty())
    {
        // A raw string of C++ has a bracket inside each quote.
        let inside = line[quote..].trim_start_matches(QUOTES).trim_start_matches('(');
        let numbers = inside.split(QUOTES).next().unwrap_or(inside);
        let is_a_whole_string = numbers.len() < inside.len();
        let is_alone = line[..quote].trim_matches([' ', '\t', '+']).is_empty();
        if is_of_numbers(numbers) && count_numbers(numbers) > 1 && (is_alone || !is_a_whole_string) {
            (code, rest) = line.split_at(line.len() - inside.len());
        }
    }
    // The string closes, or a comment with the answer follows, as in `1 1 1"""` and `1 1 1  # 5`.
    let (numbers, after) = rest.split_at(
        rest.find(|sign: char| !is_of_numbers(sign.encode_utf8(&mut [0; 4]))).unwrap_or(rest.len()),
    );
    let is_a_remark = ["#", "//", "/*", "->", "=>", "→"].iter().any(|mark| after.starts_with(mark));
    let has_an_ending = count_numbers(numbers) > 0
        && (after.trim_start_matches(')').starts_with(QUOTES)
            || (is_a_remark && numbers.ends_with([' ', '\t'])));
    blank_out(code, bare);
    bare.push_str(numbers);
    if has_an_ending { blank_out(after, bare) } else { bare.push_str(after) }
}
