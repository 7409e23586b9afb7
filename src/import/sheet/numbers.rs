//! Numbers as spreadsheets write them in different countries.

use crate::content::quantity;

/// The decimal marks that a sheet shows signs of.
#[derive(Clone, Copy)]
pub struct Marks {
    pub commas: bool,
    pub points: bool,
}

impl Marks {
    /// Spreadsheets put semicolons between the cells where the comma is the decimal mark.
    pub fn of<'t>(delimiter: u8, cells: impl Iterator<Item = &'t str> + Clone) -> Self {
        let is_decimal = |text: &str, mark: char| {
            text.contains(mark) && text.replace(mark, ".").parse::<f64>().is_ok() && !may_be_thousands(text, mark)
        };
        let has = |mark: char| cells.clone().any(|text| is_decimal(text, mark));
        Self { commas: delimiter == b';' || has(','), points: delimiter == b',' || has('.') }
    }

    /// With a point in place of a decimal comma. Anything but a number is left as it is.
    pub fn plain(self, text: &str) -> Result<String, String> {
        let pointed = text.replacen(',', ".", 1);
        let is_decimal_comma = pointed != text && quantity(&pointed).is_ok();
        let is_doubtful = match is_decimal_comma {
            true => (self.points || !self.commas) && may_be_thousands(text, ','),
            // With a unit such as `s`, it is text to the spreadsheet, and so is as the designer typed it.
            false => self.commas && may_be_thousands(text, '.') && !text.ends_with(char::is_alphabetic),
        };
        if is_doubtful {
            let help = "format the column with no thousands separator, or with another number of decimals";
            return Err(format!("`{text}` could have decimals or a thousands separator; {help}"));
        }
        Ok(if is_decimal_comma { pointed } else { text.into() })
    }
}

/// As `1,250` may be, and `0,250` and `1,25` cannot.
fn may_be_thousands(text: &str, mark: char) -> bool {
    let number = text.trim_start_matches(['+', '-']).trim_end_matches(|it: char| !it.is_ascii_digit());
    let is_digits = |part: &str| part.bytes().all(|it| it.is_ascii_digit());
    number.split_once(mark).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && is_digits(whole)
            && is_digits(rest)
    })
}
