//! Changes one number in a sheet, and leaves every other byte as it is.

use serde::{Deserialize, Serialize};

use super::numerals::numerals;
use super::rewrite::Address;
use crate::content::{Data, Node, quantity};
use crate::import::sheet::Grid;
use crate::world::Name;

/// The column of a number in a sheet. The row is the one with the id in its [`Address`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Column {
    pub header: Name,
    /// How many keys of the address, after the kind and the id, the header stands for.
    pub depth: usize,
}

/// A cell that has been found.
struct Found {
    span: std::ops::Range<usize>,
    delimiter: char,
    has_decimal_commas: bool,
    /// What the cell has before its value: spaces, and the mark that keeps it text.
    lead: String,
    value: String,
    /// For a number inside a list or a mapping: its address there, and the brackets that the cell leaves out.
    inner: Option<(Address, [&'static str; 2])>,
}

impl Column {
    pub(super) fn node_in(&self, address: &Address, text: &str) -> Option<Node> {
        let Found { value, inner, .. } = self.find(address, text)?;
        match inner {
            Some((inner, [open, close])) => inner.node_in(&format!("{open}{value}{close}")),
            None => Some(Node { data: Data::Text(value.into()), ..Node::default() }),
        }
    }

    pub(super) fn rewrite(&self, address: &Address, text: &str, number: f64) -> Result<String, String> {
        let Found { span, delimiter, has_decimal_commas, lead, value, inner } =
            self.find(address, text).ok_or_else(|| address.missing())?;
        let new = match inner {
            Some((inner, [open, close])) => {
                let new = inner.rewrite(&format!("{open}{value}{close}"), number)?;
                new[open.len()..new.len() - close.len()].to_string()
            }
            None => {
                let new =
                    numerals(&value).get(address.ordinal).ok_or_else(|| address.missing())?.replaced(&value, number);
                super::rewrite::check_dice(&value, &new)?;
                if quantity(&new).is_ok() { in_local_form(&new, has_decimal_commas) } else { new }
            }
        };
        let new = format!("{lead}{new}");
        let needs_quotes = text[span.clone()].starts_with('"') || new.contains([delimiter, '"', '\n']);
        let written = if needs_quotes { format!("\"{}\"", new.replace('"', "\"\"")) } else { new };
        Ok(format!("{}{written}{}", &text[..span.start], &text[span.end..]))
    }

    fn find(&self, address: &Address, text: &str) -> Option<Found> {
        let (grid, id) = (Grid::read(text).ok()?, address.path.get(1)?);
        let column = grid.header.cells.iter().find(|it| it.text.trim() == &*self.header)?.column;
        let row = grid.rows.iter().find(|row| row.cell(grid.id_column).is_some_and(|it| it.text.trim() == &**id))?;
        let (cell, keys) = (row.cell(column)?, address.path.get(2 + self.depth..)?);
        let value = cell.text.trim_start().trim_start_matches('\'');
        let lead = cell.text[..cell.text.len() - value.len()].to_string();
        let inner = keys.first().map(|key| {
            let brackets = match key.parse::<usize>() {
                Ok(_) if !value.starts_with('[') => ["[", "]"],
                Err(_) if !value.starts_with('{') => ["{", "}"],
                _ => ["", ""],
            };
            (Address { path: keys.into(), column: None, ..address.clone() }, brackets)
        });
        let value = if inner.is_some() { value.into() } else { grid.marks.plain(value.trim_end()).ok()? };
        let has_decimal_commas = grid.marks.commas && (!grid.marks.points || !cell.text.contains('.'));
        Some(Found {
            span: cell.span.clone(),
            delimiter: grid.delimiter.into(),
            has_decimal_commas,
            lead,
            value,
            inner,
        })
    }
}

/// Three decimals get a fourth, as `1,125` could be read as thousands.
fn in_local_form(number: &str, has_decimal_commas: bool) -> String {
    let Some((whole, rest)) = number.split_once('.').filter(|_| has_decimal_commas) else { return number.into() };
    let (decimals, unit) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    format!("{whole},{decimals}{}{unit}", if decimals.len() == 3 { "0" } else { "" })
}
