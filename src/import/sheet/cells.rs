//! What a cell's text means, and how to write text so that a spreadsheet leaves it alone.

use super::columns::Holds;
use super::numbers::Marks;
use crate::content::{Data, Node, Origin};
use crate::import::{read_yaml, text};

/// Before text, it keeps a spreadsheet from taking that for a number, a date or a formula.
const GUARD: char = '\'';
const FAILURES: [&str; 14] = [
    "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!", "#BEZUG!", "#WERT!",
    "#NV", "#NOM?", "#VALEUR!",
];
/// Spreadsheets write these in the user's language.
const TRUTHS: [(&str, &str); 7] = [
    ("TRUE", "FALSE"),
    ("WAHR", "FALSCH"),
    ("VRAI", "FAUX"),
    ("VERDADERO", "FALSO"),
    ("VERDADEIRO", "FALSO"),
    ("VERO", "FALSO"),
    ("WAAR", "ONWAAR"),
];
const MONTHS: &str = "january february march april may june july august september october november december \
    januar februar märz mrz mai juni juli oktober dezember janvier février avril juin juillet août décembre \
    enero abril agosto diciembre";

pub fn read(written: &str, holds: Holds, marks: Marks, origin: &Origin) -> Result<Node, String> {
    if let Some(guarded) = written.strip_prefix(GUARD).filter(|it| needs_guard(it) || it.starts_with(['[', '{'])) {
        return Ok(text(guarded, origin));
    }
    let (written, of) = (written.trim(), |data| Ok(Node { origin: origin.clone(), data }));
    let is_bracketed = written.starts_with(['[', '{']);
    match (holds, truth(written)) {
        _ if is_failure(written) => {
            let help = "correct the formula, or start the cell with `'` if it is meant as text";
            Err(format!("the spreadsheet could not work this cell out, and wrote `{written}`; {help}"))
        }
        _ if written == "null" => of(Data::Null),
        (Holds::Text, _) => Ok(text(written, origin)),
        _ if is_date(written) => {
            let help = "format the column as text, and type the value again";
            Err(format!("the spreadsheet has turned this cell into the date or time `{written}`; {help}"))
        }
        (Holds::List, _) if !written.starts_with('[') => read_yaml(&format!("[{written}]"), origin),
        (Holds::Map, _) if !is_bracketed => read_yaml(&format!("{{{written}}}"), origin),
        _ if is_bracketed => read_yaml(written, origin),
        (_, Some(flag)) => of(Data::Bool(flag)),
        _ => marks.plain(written).map(|it| text(&it, origin)),
    }
}

/// Text as a cell must have it, to stay that text in a spreadsheet and when it is read back.
#[cfg(feature = "cli")]
pub fn guarded(text: &str, holds: Holds) -> String {
    let is_at_risk = needs_guard(text) || (holds != Holds::Text && text.starts_with(['[', '{']));
    if is_at_risk { format!("{GUARD}{text}") } else { text.into() }
}

fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD);
    let is_numeric = |word: &str| is_month(word) || ["", "e", "am", "pm"].contains(&word.to_lowercase().as_str());
    text.is_empty()
        || text != text.trim()
        || text.starts_with(['=', '+', '-', '@'])
        || text == "null"
        || is_failure(text)
        || truth(&text.to_uppercase()).is_some()
        || (text.contains(|it: char| it.is_ascii_digit()) && text.split(|it: char| !it.is_alphabetic()).all(is_numeric))
}

fn truth(text: &str) -> Option<bool> {
    TRUTHS.iter().find_map(|(yes, no)| (text == *yes || text == *no).then_some(text == *yes))
}

fn is_failure(text: &str) -> bool {
    FAILURES.contains(&text) || text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}

fn is_month(word: &str) -> bool {
    let word = word.to_lowercase();
    word.chars().count() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word))
}

/// As in `2026-01-06`, `1/6/26`, `06-Jan`, `Jan 6, 2026` or `1:06:00`.
fn is_date(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let first_word = text.split([' ', 'T']).next().unwrap_or(text);
    let has_three = |mark: char| first_word.split(mark).count() == 3 && first_word.split(mark).all(is_number);
    let parts: Vec<_> = text.split(['-', '/', '.', ' ', ',']).filter(|it| !it.is_empty()).collect();
    let numbers = parts.iter().filter(|it| is_number(it)).count();
    ['-', '/', '.', ':'].into_iter().any(has_three)
        || (numbers > 0 && numbers + 1 == parts.len() && parts.iter().any(|it| is_month(it)))
}
