//! A sheet's text as a header and rows of cells. Each cell knows its bytes, so that it can be changed alone.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::numbers::Marks;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How far down the header may be.
const MOST_TITLE_ROWS: usize = 100;
const MAX_COLUMNS: usize = 1000;

/// One that is not blank.
pub struct Cell {
    /// Counted from 0.
    pub column: usize,
    /// Without its quotes.
    pub text: String,
    /// With them.
    pub span: Range<usize>,
    /// Its line and its column of characters in the file, from 1.
    pub place: (usize, usize),
}

/// One that is not blank.
pub struct Row {
    /// As the spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<Cell>,
}

pub struct Grid {
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub delimiter: u8,
    pub header: Row,
    pub id_column: usize,
    pub rows: Vec<Row>,
    pub marks: Marks,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|it| it.column == column)
    }

    fn id_column(&self) -> Option<usize> {
        self.cells.iter().find(|it| it.text.trim().eq_ignore_ascii_case("id")).map(|it| it.column)
    }
}

impl Grid {
    /// The header is the first row that has a cell `id`, and so it also tells the delimiter. An error has its line.
    pub fn read(text: &str) -> Result<Self, (usize, String)> {
        let header_with = |delimiter: u8| {
            let found = rows(text, delimiter).take(MOST_TITLE_ROWS).enumerate();
            found.filter_map(|(index, row)| Some((row.id_column()?, index, row.cells.len(), delimiter))).next()
        };
        let headers = DELIMITERS.into_iter().rev().filter_map(header_with);
        let missing = "no row has the header `id`; put a row of headers above the definitions, as in `id,extends,name`";
        let (id_column, index, _, delimiter) =
            headers.max_by_key(|(_, _, width, _)| *width).ok_or((1, missing.into()))?;
        let mut rows: Vec<_> = rows(text, delimiter).skip(index).collect();
        for (row, cell) in rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell))) {
            let written = &text[cell.span.clone()];
            let flaw = match () {
                () if cell.column >= MAX_COLUMNS => format!("a sheet has at most {MAX_COLUMNS} columns; remove some"),
                () if written.starts_with('"') && !written[1..].trim_end().ends_with('"') => {
                    "this cell starts with a quote and does not end with one; close it, or remove it".into()
                }
                () => continue,
            };
            return Err((cell.place.0, format!("{}: {flaw}", caption(row, cell))));
        }
        let header = rows.remove(0);
        let marks = Marks::of(delimiter, rows.iter().flat_map(|row| &row.cells).map(|cell| cell.text.trim()));
        Ok(Self { delimiter, header, id_column, rows, marks })
    }
}

/// As in `row 5, column C`.
pub fn caption(row: &Row, cell: &Cell) -> String {
    let digits = std::iter::successors(Some(cell.column), |it| (it / 26).checked_sub(1));
    let letters: Vec<_> = digits.map(|it| char::from(b'A' + (it % 26) as u8)).collect();
    format!("row {}, column {}", row.number, letters.iter().rev().collect::<String>())
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let (mut reader, mut unquoted) = (ReaderBuilder::new().delimiter(delimiter).build(), vec![0; text.len() + 1]);
    let (mut offset, mut place, mut lines_within_cells) = (0, (1, 1), 0);
    let after = |place: (usize, usize), passed: &str| {
        passed.chars().fold(place, |(line, column), it| if it == '\n' { (line + 1, 1) } else { (line, column + 1) })
    };
    let next_row = move || {
        let mut row = Row { number: 0, cells: Vec::new() };
        for column in 0.. {
            let (mut result, read, length) = reader.read_field(&text.as_bytes()[offset..], &mut unquoted);
            let mut end = offset + read.saturating_sub(1);
            if result == ReadFieldResult::InputEmpty {
                (result, end) = (reader.read_field(&[], &mut unquoted[length..]).0, text.len());
            }
            let ReadFieldResult::Field { record_end } = result else { return None };
            // The reader passes over blank lines.
            let start = end - text[offset..end].trim_start_matches(['\r', '\n']).len();
            place = after(place, &text[offset..start]);
            row.number = if column == 0 { place.0 - lines_within_cells } else { row.number };
            let value = String::from_utf8_lossy(&unquoted[..length]);
            lines_within_cells += value.matches('\n').count();
            if !value.trim().is_empty() {
                row.cells.push(Cell { column, text: value.into(), span: start..end, place });
            }
            (place, offset) = (after(place, &text[start..offset + read]), offset + read);
            if record_end {
                break;
            }
        }
        Some(row)
    };
    std::iter::from_fn(next_row).filter(|row| !row.cells.is_empty())
}
