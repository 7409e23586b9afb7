//! Many fights, along one axis or two, and perhaps against a change.

use std::sync::Arc;

use egui::{ComboBox, Ui};

use super::background::{Background, Work, controls, show_error};
use super::{Subject, fields, plots, point};
use crate::gui::request::Request;
use crate::gui::theme;
use crate::session::{Error, Project, Setting};
use crate::study::{Axis, Baseline, DEFAULT_LIMIT, Design, Figure, Results, Study, Target};

pub struct StudyForm {
    axes: [String; 2],
    change: String,
    runs: u64,
    /// Why the form cannot be run.
    mistake: Option<String>,
    study: Option<(Order, Background<Study>)>,
    /// How the same study came out before the last reload.
    ghost: Option<Results>,
    figure: String,
    point: usize,
}

/// What the form asks for.
#[derive(Clone)]
struct Order {
    subject: Subject,
    axes: Vec<Axis>,
    /// With any, it is a comparison.
    changes: Vec<Setting>,
    runs: u64,
}

impl Default for StudyForm {
    fn default() -> Self {
        let (axes, change, mistake, study, ghost, figure, point) = Default::default();
        Self { axes, change, runs: 200, mistake, study, ghost, figure, point }
    }
}

impl Work for Study {
    type Results = Results;

    fn finish(&self) -> Result<Results, Error> {
        self.run(drop).map(|()| self.results().clone())
    }

    fn so_far(&self) -> Option<(Results, f32)> {
        let results = self.results().clone();
        let share = results.runs() as f32 / self.most_runs() as f32;
        (results.runs() > 0).then_some((results, share))
    }
}

impl Order {
    fn start(&self, waits: bool) -> Background<Study> {
        let Self { subject: Subject { project, scenario, settings }, axes, changes, runs } = self.clone();
        Background::start(waits, move |stop| {
            Study::new(Design {
                project: project.clone(),
                scenarios: vec![scenario],
                settings,
                axes,
                baseline: (!changes.is_empty()).then_some(Baseline { project, changes }),
                seed: None,
                limit: DEFAULT_LIMIT,
                target: Target { runs, error: None },
                shard: (1, 1),
                stop,
            })
        })
    }
}

impl StudyForm {
    pub fn poll(&mut self, context: &egui::Context) {
        self.study.iter_mut().for_each(|(_, work)| work.poll(context));
    }

    pub fn sweep(&mut self, axis: String, subject: Subject) {
        (self.axes, self.change) = ([axis, String::new()], String::new());
        self.start(subject);
    }

    pub fn rerun(&mut self, project: &Arc<Project>) {
        let Some((order, work)) = &mut self.study else { return };
        // A number that is dragged reloads many times; the ghost stays the last result that was seen whole.
        self.ghost = work.results.take().filter(|results| results.is_complete).or(self.ghost.take());
        order.subject.reload(project);
        *work = order.start(true);
    }

    pub fn start(&mut self, subject: Subject) {
        let order = self.order(subject);
        self.mistake = order.as_ref().err().cloned();
        if let Ok(order) = order {
            let work = order.start(false);
            (self.study, self.ghost, self.point) = (Some((order, work)), None, 0);
        }
    }

    fn order(&self, subject: Subject) -> Result<Order, String> {
        let axes = self.axes.iter().filter(|text| !text.trim().is_empty()).map(|text| text.parse());
        let change = match self.change.trim() {
            "" => None,
            pack if !pack.contains('=') => Some(Setting { target: "packs".into(), value: pack.into() }),
            setting => Some(setting.parse()?),
        };
        let (axes, changes) = (axes.collect::<Result<_, _>>()?, change.into_iter().collect());
        Ok(Order { subject, axes, changes, runs: self.runs })
    }

    /// Says whether to start.
    pub fn show_form(&mut self, ui: &mut Ui, example: &str) -> bool {
        let [first, second] = &mut self.axes;
        let rows = [
            ("Vary", first, format!("{example}=0..10")),
            ("Across", second, "ID.FIELD=A,B,C".into()),
            ("Compare", &mut self.change, "with a pack, or ID.FIELD=VALUE".into()),
        ];
        fields(ui, rows) | controls(ui, "Run study", &mut self.runs, self.study.as_ref().map(|(_, work)| work))
    }

    /// `opened` is given the settings of a fight that is clicked.
    pub fn show_results(&mut self, ui: &mut Ui, opened: &mut Vec<Setting>, requests: &mut Vec<Request>) {
        show_error(ui, self.mistake.as_ref(), self.study.as_ref().map(|(_, work)| work));
        let Some((order, work)) = &self.study else {
            return drop(
                ui.weak("Run plays this scenario many times, with brains on all sides, and again on every save."),
            );
        };
        let Some(results) = work.results.as_ref().or(self.ghost.as_ref().filter(|_| work.is_running)) else { return };
        theme::section(ui, &format!("{}, {} fights", order.subject.scenario.name, results.runs()));
        results.oversights().iter().for_each(|sentence| drop(ui.colored_label(theme::WARNING, sentence)));

        let figures = results.figures();
        let is_default = |it: &&Figure| it.is_outcome != results.axes.is_empty();
        let chosen = figures.iter().find(|it| it.name == self.figure).or(figures.iter().find(is_default));
        let Some(figure) = chosen.or(figures.first()) else { return };
        ComboBox::from_label("Figure").selected_text(&figure.name).height(420.0).show_ui(ui, |ui| {
            figures.iter().for_each(|it| drop(ui.selectable_value(&mut self.figure, it.name.clone(), &it.name)))
        });
        let ghost = self.ghost.as_ref().filter(|ghost| ghost.axes == results.axes);
        let clicked = match results.axes.len() {
            0 => None,
            1 => plots::curve(ui, results, ghost, figure),
            _ => plots::heat_map(ui, results, ghost, figure),
        };
        self.point = clicked.unwrap_or(self.point);
        let Some(point) = results.points.get(self.point) else { return };
        let earlier = ghost.and_then(|ghost| ghost.points.get(self.point));
        let seed = point::show(ui, point, earlier, &figures, figure);
        if let Some(seed) = seed.or(clicked.and_then(|_| point::example(&point.tally, figure))) {
            *opened = point.all_settings();
            requests.push(Request::Revisit(point.scenario.clone(), point.settings.clone(), seed));
        }
    }
}
