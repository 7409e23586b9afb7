//! Why a number is what it is, and why an ability did not fire.

use std::sync::Arc;

use egui::{CollapsingHeader, ComboBox, RichText, Ui};

use super::{inspector, source};
use crate::content::{Content, Origin, Term};
use crate::gui::request::{Debug, Question, Request};
use crate::gui::theme;
use crate::script::{Entry, EntryKind, Working, is_designers};
use crate::session::{Inspection, Session};
use crate::workbench::{Finding, Goal};
use crate::world::{EntityId, Tally, Value, World};

const COMMANDS_OFFERED: usize = 40;

#[derive(Default)]
pub struct Why {
    pub question: Option<Question>,
    pub findings: Option<Result<Vec<Finding>, String>>,
    ability: Option<EntityId>,
    /// None for the player's latest.
    command: Option<usize>,
    /// What `findings` are about.
    asked: Option<(EntityId, usize)>,
}

impl Why {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, inspected: Option<EntityId>, requests: &mut Vec<Request>) {
        match &self.question {
            None => drop(ui.weak(
                "Click a line of the log, or a stat or a field in the inspector, to see how its numbers came about.",
            )),
            Some(Question::Message(index)) => show_message(ui, session, *index, requests),
            Some(Question::Field(id, name)) => show_field(ui, session, *id, name, requests),
            Some(Question::Stat(id, name)) => show_stat(ui, session, *id, name, requests),
        }
        ui.add_space(10.0);
        ui.separator();
        theme::section(ui, "Why didn't it fire?");
        self.show_why_not(ui, session, inspected, requests);
    }

    fn show_why_not(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        inspected: Option<EntityId>,
        requests: &mut Vec<Request>,
    ) {
        let (trace, width) = (session.trace(), ui.available_width() - 70.0);
        let commands =
            || trace.since(0).rev().filter(|(_, entry)| entry.kind == EntryKind::Command).take(COMMANDS_OFFERED);
        let player = session.player().and_then(|id| session.name(id)).unwrap_or_default();
        let latest =
            || commands().find(|(_, entry)| entry.text.starts_with(&format!("{player}:"))).map(|(index, _)| index);
        self.command.take_if(|index| trace.get(*index).is_none_or(|entry| entry.kind != EntryKind::Command));
        let title = |entry: &Entry| format!("{}  {}", theme::seconds(entry.tick), entry.text);

        let chosen = self.ability.and_then(|id| session.name(id));
        ComboBox::from_label("Ability")
            .width(width)
            .truncate()
            .height(420.0)
            .selected_text(chosen.as_deref().unwrap_or("Choose one"))
            .show_ui(ui, |ui| {
                let owners = inspected.into_iter().chain([EntityId::WORLD]).filter_map(|id| session.inspect(id));
                owners.for_each(|owner| offer(ui, &owner, &owner.name, &mut self.ability));
            });
        let command = self.command.or_else(latest);
        let shown = command.and_then(|index| trace.get(index)).map_or("None yet".into(), title);
        ComboBox::from_label("Action").width(width).truncate().height(420.0).selected_text(shown).show_ui(ui, |ui| {
            ui.selectable_value(&mut self.command, None, "Your latest");
            commands()
                .for_each(|(index, entry)| drop(ui.selectable_value(&mut self.command, Some(index), title(entry))));
        });

        let Some(question) = self.ability.zip(command) else { return };
        if self.asked.replace(question) != Some(question) || self.findings.is_none() {
            requests.push(Request::WhyNot(question.0, question.1));
        }
        match &self.findings {
            Some(Ok(findings)) if findings.is_empty() => drop(ui.weak("Its script hears no events.")),
            Some(Ok(findings)) => findings.iter().for_each(|finding| {
                ui.label(RichText::new(&finding.handler).monospace().color(if finding.has_acted {
                    theme::GOOD
                } else {
                    theme::WARNING
                }));
                ui.label(&finding.verdict);
            }),
            Some(Err(reason)) => drop(ui.colored_label(theme::WARNING, theme::sentence(reason))),
            None => {}
        }
    }
}

/// The attachments with a script: an entity's own first, then those that all of its kind have.
fn offer(ui: &mut Ui, host: &Inspection, owner: &str, chosen: &mut Option<EntityId>) {
    let (rules, own): (Vec<_>, Vec<_>) = host.attachments.iter().partition(|it| it.automatic);
    for attachment in own.into_iter().chain(rules) {
        if attachment.script.is_some() {
            ui.selectable_value(chosen, Some(attachment.id), format!("{} ({owner})", attachment.name));
        }
        offer(ui, attachment, &attachment.name, chosen);
    }
}

fn show_message(ui: &mut Ui, session: &Session, index: usize, requests: &mut Vec<Request>) {
    let trace = session.trace();
    let Some(message) = trace.get(index) else { return };
    ui.label(RichText::new(&message.text).size(16.0));
    let causes: Vec<_> = trace.causes(index).iter().map(|entry| &*entry.text).collect();
    if !causes.is_empty() {
        ui.weak(format!("Caused by {}", causes.join(", then ")));
    }
    ui.add_space(4.0);
    let working = trace.working(index);
    // A number that one of the designer's own scripts has set may be just what they are looking for.
    let is_routine = |line: &&Working| {
        let script = line.entry.source.as_ref().and_then(|(path, _)| session.content().sources.files.get(&**path));
        matches!(&line.entry.kind, EntryKind::Change(it) if it.is_start()) && !script.is_some_and(|it| is_designers(it))
    };
    let show_working = |ui: &mut Ui, line: &Working, requests: &mut Vec<Request>| {
        show_line(ui, &line.entry.text, line.effect.clone(), line.entry.by.as_deref(), |ui| {
            link_to(ui, session.content(), (line.index, line.entry), requests)
        });
    };
    let (starts, steps): (Vec<_>, Vec<_>) = working.iter().partition(is_routine);
    steps.iter().for_each(|line| show_working(ui, line, requests));
    show_line(
        ui,
        if working.is_empty() { "no roll or modifier led to it" } else { "written to the log" },
        None,
        None,
        |ui| {
            link_to(ui, session.content(), (index, message), requests);
        },
    );
    if !starts.is_empty() {
        ui.add_space(4.0);
        let header = CollapsingHeader::new(RichText::new("What the numbers start at").weak());
        header
            .id_salt(index)
            .default_open(steps.is_empty())
            .show_unindented(ui, |ui| starts.iter().for_each(|line| show_working(ui, line, requests)));
    }
}

fn show_field(ui: &mut Ui, session: &Session, id: EntityId, name: &str, requests: &mut Vec<Request>) {
    let (world, content) = (session.world(), session.content());
    let Ok((entity, definition)) = world.get(id).and_then(|entity| Ok((entity, content.definition_of(entity)?))) else {
        return;
    };
    let Some(field) = definition.fields.get(name) else { return };
    let show = |value: Option<&Value>| field.holds.show(value.unwrap_or(&Value::Nil));
    ui.label(
        RichText::new(format!("{}: {name} is {}", content.name_of(entity), show(content.param(entity, name))))
            .size(16.0),
    );
    let written = show(definition.params.get(name));
    show_line(ui, &format!("is written as {written}"), None, None, |ui| {
        link_to_yaml(ui, definition.origin_of(name), requests)
    });
    if let Some(own) = entity.overrides.get(name) {
        show_line(ui, "this one has its own", Some((written, show(Some(own)))), Some("where it was named"), |_| ());
    }
}

fn show_stat(ui: &mut Ui, session: &Session, id: EntityId, name: &str, requests: &mut Vec<Request>) {
    let (world, content) = (session.world(), session.content());
    let (Ok(entity), Ok(stat), Ok(explanation)) =
        (world.get(id), content.stat(name), content.explain_stat(&world, id, name))
    else {
        return;
    };
    ui.label(
        RichText::new(format!("{}: {name} is {}", content.name_of(entity), stat.unit.show(explanation.value)))
            .size(16.0),
    );
    ui.weak(&*stat.description);
    let declared = content.definition_of(entity).ok().and_then(|it| it.nodes.get("stats")?.get(name));
    let origin = (!entity.stats.contains_key(name)).then(|| declared.map_or(&stat.base_origin, |node| &node.origin));
    let base =
        format!("{} {}", if origin.is_some() { "starts at" } else { "was set to" }, stat.unit.show(explanation.base));
    let (stat_id, stored) = (stat.id.clone(), entity.stats.get(name).copied());
    show_line(ui, &base, None, None, |ui| match origin {
        Some(origin) => link_to_yaml(ui, origin, requests),
        None => debug_change(ui, requests, move |_, world| {
            world.get(id).is_ok_and(|it| it.stats.get(&stat_id).copied() == stored)
        }),
    });

    let (mut terms, mut tally) = (explanation.terms.iter().collect::<Vec<_>>(), Tally::default());
    terms.sort_by_key(|term| term.operation as u8);
    for term in terms {
        let before = stat.unit.show(tally.apply(explanation.base));
        tally.include(term.operation, term.bucket.as_deref(), term.amount);
        let effect = Some((before, stat.unit.show(tally.apply(explanation.base))));
        show_line(ui, &inspector::show_term(term, stat.unit), effect, Some(&term.source), |ui| {
            let (stat_id, known) = (stat.id.clone(), term.clone());
            // A declared amount may follow a formula, so it is the coming of its holder that counts.
            let is_it = move |it: &Term| {
                (&it.holder, it.operation) == (&known.holder, known.operation)
                    && (known.origin.is_some() || it.amount == known.amount)
            };
            debug_change(ui, requests, move |content, world| {
                content.explain_stat(world, id, &stat_id).is_ok_and(|it| it.terms.iter().any(&is_it))
            });
            let script =
                content.definitions.get(&term.holder).and_then(|it| content.sources.files.get(it.script.as_ref()?));
            match (&term.origin, script) {
                (Some(origin), _) => link_to_yaml(ui, origin, requests),
                (None, Some(file)) => {
                    source::short_link(ui, &file.path, file.line_with(":modify(").unwrap_or(1), "", requests)
                }
                (None, None) => {}
            }
        });
    }
    if explanation.value != explanation.unclamped {
        let effect = Some((stat.unit.show(explanation.unclamped), stat.unit.show(explanation.value)));
        show_line(ui, "held to its limit", effect, None, |ui| link_to_yaml(ui, &stat.origin, requests));
    }
}

/// A modifier stands out, with its effect and who made it on a second row.
fn show_line(ui: &mut Ui, text: &str, effect: Option<(String, String)>, by: Option<&str>, link: impl FnOnce(&mut Ui)) {
    let fill = if effect.is_some() { theme::RAISED } else { theme::BACKDROP };
    egui::Frame::new().fill(fill).corner_radius(4).inner_margin(egui::vec2(7.0, 3.0)).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        egui::Sides::new().shrink_left().wrap().show(ui, |ui| ui.monospace(text), link);
        if let Some((before, after)) = effect {
            let effect = RichText::new(format!("{before} → {after}")).monospace().color(theme::WARNING);
            egui::Sides::new().show(
                ui,
                |ui| ui.label(effect),
                |ui| ui.label(RichText::new(by.unwrap_or_default()).small()),
            );
        }
    });
    ui.add_space(-3.0);
}

fn link_to(ui: &mut Ui, content: &Content, (index, entry): (usize, &Entry), requests: &mut Vec<Request>) {
    if let Some((file, line)) = &entry.source {
        source::debug_button(ui, Debug::Entry(index), requests);
        let text = content.sources.files.get(&**file).and_then(|file| file.text.lines().nth(line.saturating_sub(1)));
        source::short_link(ui, file, *line, text.unwrap_or_default(), requests);
    }
}

/// A button that opens the line which last made something true.
fn debug_change(
    ui: &mut Ui,
    requests: &mut Vec<Request>,
    holds: impl Fn(&Content, &World) -> bool + Send + Sync + 'static,
) {
    source::debug_button(ui, Debug::Go(Goal::Change(Arc::new(holds))), requests);
}

fn link_to_yaml(ui: &mut Ui, origin: &Origin, requests: &mut Vec<Request>) {
    if let Some(at) = origin.problem("").location {
        source::short_link(ui, &at.file, at.line, &at.source, requests);
    }
}
