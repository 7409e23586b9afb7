//! One entity: its stats with their modifiers, its timers, and its attachments.

use egui::{CollapsingHeader, DragValue, Grid, RichText, Ui};

use super::source;
use crate::content::{Explanation, Sources, Term, Unit};
use crate::gui::board::status;
use crate::gui::request::{Question, Request};
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::session::{Input, Inspection, Session, StatReading};
use crate::world::{EntityId, Operation, show_number};

pub fn show(ui: &mut Ui, session: &Session, scene: &Scene, id: Option<EntityId>, requests: &mut Vec<Request>) {
    let Some(entity) = id.filter(|id| scene.shows(*id)).and_then(|id| session.inspect(id)) else {
        ui.weak("Right-click anything on the board to inspect it.");
        return;
    };
    ui.horizontal_wrapped(|ui| {
        status::portrait(ui, session, entity.id, 28.0);
        ui.heading(&*entity.name);
        ui.weak(&entity.kind);
        let is_player = session.party.contains(&entity.id);
        if session.next_turn(entity.id).is_some()
            && ui.small_button(if is_player { "Let go" } else { "Take control" }).clicked()
        {
            // It joins a party, and takes the place of a lone hero.
            let others = session.party.iter().copied().filter(|id| *id != entity.id && session.party.len() > 1);
            let party: Vec<_> = others.chain((!is_player).then_some(entity.id)).collect();
            requests.push(Request::Stage(session.control_input(&party)));
        }
    });
    body(ui, session, scene, &entity, requests);
    if let Some(world) = session.inspect(EntityId::WORLD) {
        theme::section(ui, "Ruleset");
        attachment(ui, session, scene, &world, requests);
    }
}

fn body(ui: &mut Ui, session: &Session, scene: &Scene, entity: &Inspection, requests: &mut Vec<Request>) {
    if !entity.description.is_empty() {
        ui.label(&entity.description);
    }
    if let Some(script) = &entity.script {
        source::link(ui, script, script, 1, requests);
    }
    let (rules, own): (Vec<_>, Vec<_>) = entity.attachments.iter().partition(|it| it.automatic);
    if !own.is_empty() {
        theme::section(ui, "Attachments");
        own.into_iter().for_each(|it| attachment(ui, session, scene, it, requests));
    }
    let mut stats: Vec<_> = entity.stats.iter().map(|it| (relevance(session, entity.id, it), it)).collect();
    stats.sort_by_key(|(relevance, _)| *relevance);
    for group in stats.chunk_by(|a, b| (a.0 == Relevance::Other) == (b.0 == Relevance::Other)) {
        let title = if group[0].0 == Relevance::Other && group.len() < stats.len() { "Other stats" } else { "Stats" };
        theme::section(ui, title);
        Grid::new((entity.id, title)).striped(true).num_columns(3).min_col_width(56.0).show(ui, |ui| {
            group.iter().for_each(|(_, reading)| stat(ui, session, entity.id, reading, requests));
        });
    }
    let timers: Vec<_> =
        entity.timers.iter().map(|(name, left)| (name.clone(), theme::span(*left, scene.is_in_rounds()))).collect();
    for (title, rows) in [("Timers", &timers), ("State", &entity.state), ("Fields", &entity.params)] {
        if !rows.is_empty() {
            theme::section(ui, title);
            Grid::new((entity.id, title)).num_columns(2).min_col_width(70.0).min_row_height(0.0).show(ui, |ui| {
                for (name, value) in rows {
                    ui.weak(&**name);
                    let shown = egui::Label::new(value.chars().take(300).collect::<String>()).wrap();
                    if ui.add(shown.sense(egui::Sense::click())).clicked() && title == "Fields" {
                        requests.push(Request::Explain(Question::Field(entity.id, name.clone())));
                    }
                    ui.end_row();
                }
            });
        }
    }
    if !rules.is_empty() {
        ui.add_space(6.0);
        let header = CollapsingHeader::new(RichText::new(format!("What every {} has", entity.kind)).weak());
        header
            .id_salt((entity.id, "rules"))
            .show(ui, |ui| rules.into_iter().for_each(|it| attachment(ui, session, scene, it, requests)));
    }
}

/// Stats are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    /// The project declares it.
    Own,
    /// It is a pool, or something gives this entity a value for it.
    Given,
    Other,
}

/// What a designer sets by hand does not count, or a stat would move as it is dragged.
fn relevance(session: &Session, id: EntityId, reading: &StatReading) -> Relevance {
    let (world, content) = (session.world(), session.content());
    let Ok((stat, entity)) = content.stat(&reading.name).and_then(|stat| Ok((stat, world.get(id)?))) else {
        return Relevance::Other;
    };
    let is_written = content
        .definition_of(entity)
        .is_ok_and(|it| it.params.get("stats").is_some_and(|it| it.get(&reading.name).is_some()));
    let limits_a_pool = content.stats.values().any(|it| it.is_pool && it.inputs().any(|input| *input == reading.name));
    match stat.origin.file.as_ref() {
        Some(file) if !file.built_in && !Sources::has_built_in(&file.path) => Relevance::Own,
        _ if stat.is_pool
            || limits_a_pool
            || is_written
            || reading.explanation.as_ref().is_ok_and(|it| it.terms.iter().any(has_effect)) =>
        {
            Relevance::Given
        }
        _ => Relevance::Other,
    }
}

fn attachment(ui: &mut Ui, session: &Session, scene: &Scene, entity: &Inspection, requests: &mut Vec<Request>) {
    let timers =
        entity.timers.iter().map(|(name, left)| format!(", {name} {}", theme::span(*left, scene.is_in_rounds())));
    let note = format!(
        "{}{}{}",
        entity.kind.replace('_', " "),
        if entity.dormant { ", dormant" } else { "" },
        timers.collect::<String>()
    );
    let title = RichText::new(format!("{}  ({note})", entity.name)).color(if entity.dormant {
        theme::DIM
    } else {
        theme::TEXT
    });
    CollapsingHeader::new(title).id_salt(entity.id).show(ui, |ui| {
        body(ui, session, scene, entity, requests);
        if entity.id != EntityId::WORLD && ui.small_button(format!("Remove {}", entity.name)).clicked() {
            requests.push(Request::Stage(Input::Remove(session.handle_of(entity.id))));
        }
    });
}

/// The name, the base as a field to drag, and the value if modifiers change it; then a row for each modifier.
fn stat(ui: &mut Ui, session: &Session, id: EntityId, reading: &StatReading, requests: &mut Vec<Request>) {
    let label = ui
        .add(egui::Label::new(&*reading.name).sense(egui::Sense::click()))
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    let explain = || Request::Explain(Question::Stat(id, reading.name.clone()));
    requests.extend(label.clicked().then(explain));
    let label = if reading.description.is_empty() { label } else { label.on_hover_text(&*reading.description) };
    let (unit, Explanation { base, terms, unclamped, value }) = match &reading.explanation {
        Ok(explanation) => (reading.unit, explanation),
        Err(reason) => {
            ui.colored_label(theme::ERROR, "no value").on_hover_text(reason);
            return ui.end_row();
        }
    };
    let (scale, suffix, speed) = match unit {
        Unit::Plain => (1.0, "", 0.25),
        Unit::Percent => (100.0, "%", 0.25),
        Unit::Duration => (0.001, "s", 0.01),
    };
    let mut shown = base * scale;
    let field = DragValue::new(&mut shown)
        .speed(speed)
        .suffix(suffix)
        .update_while_editing(false)
        .custom_formatter(|it, _| show_number(it));
    if ui.add(field).labelled_by(label.id).changed() {
        // Dragging a whole number keeps it whole; typing may give any.
        let is_whole = unit == Unit::Plain && base.fract() == 0.0 && ui.input(|input| input.pointer.any_down());
        let value = if is_whole { shown.round() } else { shown / scale };
        requests.extend(
            (value != *base)
                .then(|| Request::Stage(Input::SetStat(session.handle_of(id), reading.name.clone(), value))),
        );
    }
    let limited = if value == unclamped { "" } else { " (at its limit)" };
    let result =
        if value == base && limited.is_empty() { String::new() } else { format!("= {}{limited}", unit.show(*value)) };
    requests
        .extend((!result.is_empty() && ui.link(RichText::new(result).color(theme::ACCENT)).clicked()).then(explain));
    ui.end_row();
    for term in terms.iter().filter(|it| has_effect(it)) {
        ui.label("");
        ui.label(RichText::new(show_term(term, unit)).monospace().size(11.5));
        ui.add(egui::Label::new(RichText::new(&*term.source).small().weak()).truncate());
        ui.end_row();
    }
}

/// Why lists the others too.
fn has_effect(term: &Term) -> bool {
    term.operation == Operation::Override || term.amount != f64::from(term.operation == Operation::Multiply)
}

pub fn show_term(term: &Term, unit: Unit) -> String {
    let sign = if term.amount < 0.0 { "" } else { "+" };
    match term.operation {
        Operation::Add => format!("{sign}{}", unit.show(term.amount)),
        Operation::Highest => format!("{sign}{} at best", unit.show(term.amount)),
        Operation::Percent => format!("{sign}{}", Unit::Percent.show(term.amount)),
        Operation::Multiply => format!("×{}", show_number(term.amount)),
        Operation::Override => format!("={}", unit.show(term.amount)),
    }
}
