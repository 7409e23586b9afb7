//! Sets of cells that depend on geometry alone, each in a stated order.

use super::{Cell, DIRECTIONS};

/// The cells after `from` on the line through `toward`, nearest first. It never ends, unless the two are one cell.
pub fn ray(from: Cell, toward: Cell) -> impl Iterator<Item = Cell> {
    let ((dx, dy), steps) = (from.delta(toward), i64::from(from.distance(toward)));
    // Halves round toward the lower coordinate from either end, so a line is the same both ways.
    let along = move |delta: i32, step: i64| (2 * i64::from(delta) * step + steps - 1).div_euclid(2 * steps) as i32;
    (1..).take_while(move |_| steps > 0).map(move |step| from.offset(along(dx, step), along(dy, step)))
}

/// The cells after `from`, up to and including `to`.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    ray(from, to).take(from.distance(to) as usize)
}

/// In reading order. `size` is its width and height.
pub fn rectangle(top_left: Cell, size: Cell) -> impl Iterator<Item = Cell> + Clone {
    let width = i32::from(size.x);
    (0..width * i32::from(size.y)).map(move |index| top_left.offset(index % width, index / width))
}

/// The cells exactly `radius` steps away, clockwise from north.
pub fn ring(center: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    (0..(8 * radius).max(1)).map(move |index| ring_cell(center, radius, index))
}

/// The centre, then each ring out to `radius`.
pub fn disc(center: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    (0..=radius).flat_map(move |radius| ring(center, radius))
}

/// The cell that `facing` points at on the ring of `radius`, with `spread` more on either side, clockwise.
pub fn arc(center: Cell, facing: usize, spread: i32, radius: i32) -> impl Iterator<Item = Cell> {
    let middle = facing as i32 * radius;
    (middle - spread..=middle + spread).take(8 * radius as usize).map(move |index| ring_cell(center, radius, index))
}

/// A quarter circle out to `length`, nearest ring first.
pub fn cone(center: Cell, facing: usize, length: i32) -> impl Iterator<Item = Cell> {
    (1..=length).flat_map(move |radius| arc(center, facing, radius, radius))
}

/// Turns an offset, drawn for someone who faces north, by eighths of a circle. It keeps its distance.
pub fn rotate(offset: Cell, eighths: usize) -> Cell {
    let (origin, (x, y)) = (Cell::default(), Cell::default().delta(offset));
    let radius = origin.distance(offset);
    let index = match () {
        () if y == -radius => x,
        () if x == radius => 2 * radius + y,
        () if y == radius => 4 * radius - x,
        () => 6 * radius - y,
    };
    ring_cell(origin, radius, index + eighths as i32 * radius)
}

/// The index in [`DIRECTIONS`] of a direction.
pub fn facing(direction: Cell) -> Option<usize> {
    DIRECTIONS.iter().position(|(_, known)| *known == direction)
}

/// The one of the eight directions that points most nearly at `to`.
pub fn direction(from: Cell, to: Cell) -> Option<Cell> {
    let (dx, dy) = from.delta(to);
    // 5/12 stands in for the tangent of 22.5 degrees.
    let lean = |along: i32, across: i32| if 12 * along.abs() > 5 * across.abs() { along.signum() as i16 } else { 0 };
    (from != to).then(|| Cell::new(lean(dx, dy), lean(dy, dx)))
}

fn ring_cell(center: Cell, radius: i32, index: i32) -> Cell {
    if radius == 0 {
        return center;
    }
    let from_corner = (index + radius).rem_euclid(8 * radius);
    let along = from_corner % (2 * radius) - radius;
    match from_corner / (2 * radius) {
        0 => center.offset(along, -radius),
        1 => center.offset(radius, along),
        2 => center.offset(-along, radius),
        _ => center.offset(-radius, -along),
    }
}
