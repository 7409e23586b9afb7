//! A sheet of definitions: a row for each, and a column for each field.

mod cells;
mod columns;
mod grid;
mod numbers;

use std::collections::BTreeMap;
use std::sync::Arc;

#[cfg(feature = "window")]
pub use grid::Grid;
#[cfg(feature = "cli")]
pub use {cells::guarded, columns::Holds, columns::key_for};

use crate::content::{
    Data, Declaration, File, Library, MapEntry, Node, Origin, Problem, Problems, Sheet, Sources, Spot, descend, suggest,
};
use crate::world::Name;
use columns::Vocabulary;
use grid::{Cell, Row, caption};

/// What people write under a table. In small letters, each can be an id.
const SUMMARIES: [&str; 8] = ["Total", "TOTAL", "Totals", "Sum", "SUM", "Average", "AVERAGE", "Mean"];

struct Column {
    header: Name,
    origin: Origin,
    path: Vec<Name>,
    holds: columns::Holds,
}

/// Adds the definitions in every sheet that a pack lists.
pub fn with_sheets(mut library: Library) -> Library {
    for sheet in library.sheets.clone() {
        let mut problems = Problems::default();
        let rows = file_of(&sheet, &library.sources).and_then(|file| read(file, &sheet, &library, &mut problems));
        let rows = rows.map_err(|problem| problems.push(problem)).ok();
        library.add_sheet(&sheet, rows, problems);
    }
    library
}

fn file_of<'s>(Sheet { path: (path, origin), .. }: &Sheet, sources: &'s Sources) -> Result<&'s Arc<File>, Problem> {
    if let Some(problem) = sources.unreadable_sheets.get(path) {
        let message = problem.message.replace("as UTF-8", "as UTF-8, which Excel calls `CSV UTF-8`");
        return Err(Problem { message, ..problem.clone() });
    }
    let sheets = || sources.files.values().filter(|it| it.is_sheet());
    sheets().find(|it| it.path == *path).ok_or_else(|| {
        let help = match suggest(path, sheets().map(|it| &*it.path)) {
            _ if !File::new(path, "").is_sheet() => "a sheet is a .csv file in a pack, so save it as CSV".into(),
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "put it there, or correct the name".into(),
        };
        origin.problem(format!("there is no sheet {path}; {help}"))
    })
}

fn read(
    file: &Arc<File>,
    sheet: &Sheet,
    library: &Library,
    problems: &mut Problems,
) -> Result<Vec<Declaration>, Problem> {
    let grid = grid::Grid::read(&file.text).map_err(|(line, message)| Problem::at(file, line, None, message))?;
    let origin_of = |row: &Row, cell: &Cell, column: Option<&Column>| {
        let caption = caption(row, cell) + &column.map(|it| format!(" ({})", it.header)).unwrap_or_default();
        let ((line, at), header) = (cell.place, column.map(|it| (it.header.clone(), it.path.len())));
        Origin::at(file, Spot { line, column: at, caption, header })
    };
    let (vocabulary, mut columns) = (Vocabulary::of(sheet, library), BTreeMap::<usize, Column>::new());
    for cell in &grid.header.cells {
        let ((path, holds), origin) = (vocabulary.column(&cell.text), origin_of(&grid.header, cell, None));
        if !is_remark(cell) && columns.values().any(|it| it.path == path) {
            return Err(origin.problem(format!("`{}` heads two columns; remove or rename one", cell.text.trim())));
        }
        columns.insert(cell.column, Column { header: cell.text.trim().into(), origin, path, holds });
    }

    let mut declarations = Vec::new();
    for row in &grid.rows {
        let id = row.cell(grid.id_column);
        if is_remark(id.unwrap_or(&row.cells[0])) || id.is_some_and(|it| it.text.trim().eq_ignore_ascii_case("id")) {
            continue;
        }
        let origin = origin_of(row, id.unwrap_or(&row.cells[0]), None);
        let mut values = Vec::new();
        for cell in row.cells.iter().filter(|it| it.column != grid.id_column) {
            let column = columns.get(&cell.column);
            let origin = origin_of(row, cell, column);
            match column {
                Some(column) if column.header.starts_with('#') => {}
                Some(column) => {
                    let value = origin.check(problems, cells::read(&cell.text, column.holds, grid.marks, &origin));
                    values.extend(value.map(|it| (column, it)));
                }
                None => origin
                    .report(problems, "this cell's column has no header; give it one, or `# notes` to leave it out"),
            }
        }
        match id {
            Some(id) if SUMMARIES.contains(&id.text.trim()) => {
                origin.report(problems, "this row sums up the others; start its id with `#` to leave it out");
            }
            Some(id) => declarations.push(Declaration {
                pack: sheet.pack.clone(),
                heading: sheet.kind.0.clone(),
                heading_origin: sheet.kind.1.clone(),
                id: id.text.trim().trim_start_matches('\'').into(),
                body: body_of(values, &origin),
                origin,
            }),
            None if values.is_empty() => {}
            None => origin.report(problems, "this row has no id; give it one, or `#` to leave it out"),
        }
    }
    Ok(declarations)
}

fn is_remark(cell: &Cell) -> bool {
    cell.text.trim_start().starts_with('#')
}

fn body_of(mut values: Vec<(&Column, Node)>, origin: &Origin) -> Node {
    let mut body = Node { origin: origin.clone(), data: Data::map([]) };
    // A whole field comes before its parts.
    values.sort_by_key(|(column, _)| column.path.len());
    for (column, value) in values {
        let path: Vec<_> = column.path.iter().map(|it| &**it).collect();
        // A key that is wrong is reported at its header, and so only once.
        let blame = MapEntry { name: column.header.clone(), origin: column.origin.clone(), value: Node::default() };
        *descend(&mut body, &path, &blame) = value;
    }
    body
}
