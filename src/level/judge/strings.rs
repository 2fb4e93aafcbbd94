//! Removes a program's syntax from around cases that are in its string literals, and removes an answer that
//! is noted at the end of a case's line.
//!
//! Whatever is removed is replaced with spaces or line ends of the same length, so errors still point at the
//! right place in the original.

use std::borrow::Cow;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// True if `text` has only digits, white space and commas.
fn has_only_numbers(text: &str) -> bool {
    text.chars().all(is_digit_or_gap)
}

fn is_digit_or_gap(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, ' ' | '\t' | '\r' | '\n' | ',')
}

/// How many numbers are in `text`, counting no further than six.
fn count_numbers(text: &str) -> usize {
    text.split(|character: char| !character.is_ascii_digit()).filter(|word| !word.is_empty()).take(6).count()
}

fn blank_out(part: &str, cleaned: &mut String) {
    cleaned.extend(std::iter::repeat_n(' ', part.len()));
}

/// Returns `text` with the quotes and the code around its cases blanked out.
pub fn blank_out_syntax(text: &str) -> Cow<'_, str> {
    if !QUOTES.iter().chain(&['#', '/', '=', '>', '→']).any(|&sign| text.contains(sign)) {
        return Cow::Borrowed(text);
    }
    let mut cleaned = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (line, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        if !unescape(line, &mut cleaned) {
            blank_out_around_numbers(line, &mut cleaned);
        }
        cleaned.push_str(end);
    }
    Cow::Owned(cleaned)
}

/// Handles a line with a case in a string that uses `\n` escapes. The string may be a whole case, as in `"1
/// 2\n0 0\n1 1 1\n1 2 1"`, or one line of it, as in `"0 0\n" +`.
///
/// Appends the line to `cleaned` with real line ends for the escapes and all else blanked out. If the line has
/// no such string, appends nothing and returns false.
fn unescape(line: &str, cleaned: &mut String) -> bool {
    if !line.contains("\\n") {
        return false;
    }
    let unescaped = |part: &str| part.replace("\\r", "  ").replace("\\n", " \n");
    let is_of_a_case =
        |part: &str| part.contains("\\n") && count_numbers(part) > 0 && has_only_numbers(&unescaped(part));
    if !line.contains(QUOTES) || !line.split(QUOTES).any(is_of_a_case) {
        return false;
    }
    for (index, part) in line.split(QUOTES).enumerate() {
        if index > 0 {
            cleaned.push(' ');
        }
        if is_of_a_case(part) {
            // Drop the string's final `\n`. The line of source has a line end of its own, and the two
            // together would put a blank line inside the case.
            let inner = part.trim_end_matches("\\n");
            cleaned.push_str(&unescaped(inner));
            blank_out(&part[inner.len()..], cleaned);
        } else {
            blank_out(part, cleaned);
        }
    }
    true
}

/// Appends `line` to `cleaned`, blanking out the code before the first numbers of a case and any closing quote
/// or comment after its numbers.
fn blank_out_around_numbers(line: &str, cleaned: &mut String) {
    // Look for a string of numbers that opens on this line, as in `text = """4 5`. It may close here too.
    let (mut code, mut rest) = ("", line);
    if let Some(quote) = line.find(QUOTES)
        && (quote == 0 || !has_only_numbers(&line[..quote]) || line[..quote].trim().is_empty())
    {
        // A C++ raw string, `R"(...)"`, has a bracket inside each quote.
        let inside = line[quote..].trim_start_matches(QUOTES).trim_start_matches('(');
        let numbers = inside.split(QUOTES).next().unwrap_or(inside);
        let is_a_whole_string = numbers.len() < inside.len();
        let is_alone = line[..quote].trim_matches([' ', '\t', '+']).is_empty();
        if has_only_numbers(numbers) && count_numbers(numbers) > 1 && (is_alone || !is_a_whole_string) {
            (code, rest) = line.split_at(line.len() - inside.len());
        }
    }
    // Look for a closing quote or a comment after the numbers, as in `1 1 1"""` and `1 1 1  # 5`.
    let (numbers, after) =
        rest.split_at(rest.find(|sign: char| !is_digit_or_gap(sign)).unwrap_or(rest.len()));
    let is_a_remark = ["#", "//", "/*", "->", "=>", "→"].iter().any(|mark| after.starts_with(mark));
    let has_an_ending = count_numbers(numbers) > 0
        && (after.trim_start_matches(')').starts_with(QUOTES)
            || (is_a_remark && numbers.ends_with([' ', '\t'])));
    blank_out(code, cleaned);
    cleaned.push_str(numbers);
    if has_an_ending { blank_out(after, cleaned) } else { cleaned.push_str(after) }
}
