//! A pack's tree. No line passes behind a node, where it would seem to start or end.

use egui::{Align2, Color32, FontId, Pos2, Rect, RichText, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::pack_panel::{button, react};
use crate::gui::request::Request;
use crate::gui::theme;
use crate::script::{ItemState, PanelItem};

/// By level: the size of a row, and the most room for one node's lines to run down in.
const ROW: f32 = 30.0;
const LANE: f32 = 13.0;
/// On a grid.
const NODE_HEIGHT: f32 = 42.0;
const GAP: Vec2 = vec2(16.0, 30.0);
/// So that a line can be followed across others, each node's have a colour.
const COLORS: [Color32; 6] = [
    Color32::from_rgb(0x62, 0xa8, 0xee),
    Color32::from_rgb(0xf0, 0x9a, 0x4e),
    Color32::from_rgb(0x4f, 0xc4, 0xb5),
    Color32::from_rgb(0xee, 0x8f, 0xc0),
    Color32::from_rgb(0xf0, 0xc8, 0x5a),
    Color32::from_rgb(0xb0, 0x8c, 0xf0),
];

/// From one node to another that needs it, by their places in the list.
struct Edge {
    from: usize,
    to: usize,
    /// Whether another would do instead.
    is_optional: bool,
    /// Which of the nodes that lead anywhere it comes from.
    lane: usize,
}

/// Where each node goes, and the corners of each edge.
type Plan = (Vec<Rect>, Vec<Vec<Pos2>>);

/// If every node has a row, they are a grid. Otherwise they are listed by level.
pub fn show(ui: &mut Ui, nodes: &[&PanelItem], requests: &mut Vec<Request>) {
    let (mut nodes, is_grid) = (nodes.to_vec(), nodes.iter().all(|it| it.row.is_some()));
    if nodes.is_empty() {
        return;
    }
    nodes.sort_by_key(|it| it.level.filter(|_| !is_grid));
    let edges = edges_among(&nodes);
    let (rects, paths) = if is_grid { plan_grid(ui, &nodes, &edges) } else { plan_by_level(ui, nodes.len(), &edges) };

    let pointed_at = rects.iter().position(|it| ui.rect_contains_pointer(*it));
    for (edge, path) in edges.iter().zip(paths) {
        let is_lit = pointed_at.map(|it| it == edge.from || it == edge.to);
        let color = COLORS[edge.lane % COLORS.len()].gamma_multiply(if is_lit == Some(false) { 0.2 } else { 1.0 });
        let stroke =
            Stroke::new(if is_lit == Some(true) || nodes[edge.from].state == ItemState::On { 2.2 } else { 1.2 }, color);
        let [.., before, tip] = path[..] else { continue };
        let heading = (tip - before).normalized() * 6.0;
        let head = vec![tip, tip - heading + heading.rot90() * 0.6, tip - heading - heading.rot90() * 0.6];
        ui.painter().add(Shape::convex_polygon(head, color, Stroke::NONE));
        ui.painter().circle_filled(path[0], 2.5, color);
        match edge.is_optional {
            true => ui.painter().extend(Shape::dashed_line(&path, stroke, 4.0, 3.0)),
            false => ui.painter().extend([Shape::line(path, stroke)]),
        }
    }
    ui.spacing_mut().button_padding.x = if is_grid { 2.0 } else { 8.0 };
    for (node, rect) in nodes.iter().zip(rects) {
        let level = node.level.map(|it| format!("level {it}")).unwrap_or_default();
        let response = match is_grid {
            true => ui.place(rect, button(node).wrap()),
            false => ui.place(rect, button(node).truncate().right_text(RichText::new(&level).small().weak())),
        };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &node.label));
        if is_grid {
            ui.painter().text(
                rect.right_bottom() - vec2(4.0, 0.0),
                Align2::RIGHT_BOTTOM,
                level,
                FontId::proportional(9.5),
                theme::DIM,
            );
        }
        react(&response, node, requests);
        node.detail.as_ref().map(|detail| response.on_hover_text(detail));
    }
    if !edges.is_empty() {
        let any = if edges.iter().any(|it| it.is_optional) { " Of the dashed ones, any one will do." } else { "" };
        ui.label(RichText::new(format!("An arrow leads to what needs it.{any}")).small().weak());
    }
    ui.add_space(8.0);
}

fn edges_among(nodes: &[&PanelItem]) -> Vec<Edge> {
    let (mut edges, mut lane) = (Vec::new(), 0);
    for (from, parent) in nodes.iter().enumerate() {
        let known = edges.len();
        for (to, child) in nodes.iter().enumerate() {
            let is_optional = child.after_any.contains(&parent.label) && !child.after.contains(&parent.label);
            edges.extend((is_optional || child.after.contains(&parent.label)).then_some(Edge {
                from,
                to,
                is_optional,
                lane,
            }));
        }
        lane += usize::from(edges.len() > known);
    }
    edges
}

/// One node to a row. The lines run down a margin on the left, each node's in a lane of its own.
fn plan_by_level(ui: &mut Ui, count: usize, edges: &[Edge]) -> Plan {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW * count as f32), Sense::hover());
    let lanes = edges.last().map_or(0.0, |it| it.lane as f32 + 1.0);
    let margin = (LANE * (lanes + 0.5)).min(area.width() * 0.45) * lanes.min(1.0);
    let row = |index: usize| {
        Rect::from_min_size(area.min + vec2(margin, ROW * index as f32), vec2(area.width() - margin, ROW - 4.0))
    };
    let path = |edge: &Edge| {
        let x = area.min.x + margin * edge.lane as f32 / (lanes + 0.5) + 1.0;
        // A line leaves at the foot of its row, and those that arrive are spread out above that.
        let arrivals: Vec<_> = edges.iter().filter(|it| it.to == edge.to).map(|it| it.from).collect();
        let place = arrivals.iter().rev().position(|it| *it == edge.from).unwrap_or(0) as f32;
        let (start, end) =
            (row(edge.from).max.y - 4.0, row(edge.to).min.y + 17.0 * (place + 0.6) / arrivals.len() as f32);
        vec![pos2(area.min.x + margin, start), pos2(x, start), pos2(x, end), pos2(area.min.x + margin, end)]
    };
    ((0..count).map(row).collect(), edges.iter().map(path).collect())
}

/// A line that does not go to the very next row runs through the gaps between the nodes.
fn plan_grid(ui: &mut Ui, nodes: &[&PanelItem], edges: &[Edge]) -> Plan {
    let places: Vec<_> =
        nodes.iter().map(|it| vec2(it.column.unwrap_or(0).into(), it.row.unwrap_or(0).into())).collect();
    let (first, last) = places.iter().fold((Vec2::INFINITY, Vec2::ZERO), |(min, max), it| (min.min(*it), max.max(*it)));
    let count = last - first + vec2(1.0, 1.0);
    let gap = if edges.is_empty() { Vec2::splat(3.0) } else { GAP };
    let pitch = vec2((ui.available_width() / count.x).max(60.0), NODE_HEIGHT + gap.y);
    let (area, _) = ui.allocate_exact_size(pitch * count, Sense::hover());
    let rects: Vec<_> = places
        .iter()
        .map(|it| Rect::from_min_size(area.min + (*it - first) * pitch + vec2(gap.x, gap.y / 2.0), pitch - gap))
        .collect();
    let path = |edge: &Edge| {
        let (from, to) = (rects[edge.from], rects[edge.to]);
        if places[edge.to].y == places[edge.from].y + 1.0 {
            return vec![from.center_bottom(), to.center_top()];
        }
        let shift = 3.0 * (1 + edge.lane % 4) as f32;
        let (below, beside, above) = (from.max.y + shift, to.min.x - shift, to.min.y - shift - 6.0);
        let (start, end) = (from.min.x + 4.0 + shift, to.min.x + 4.0 + shift);
        [(start, from.max.y), (start, below), (beside, below), (beside, above), (end, above), (end, to.min.y)]
            .map(Pos2::from)
            .into()
    };
    let paths = edges.iter().map(path).collect();
    (rects, paths)
}
