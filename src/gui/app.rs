//! Lays the panels out, and carries out what they ask for.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Panel, RichText, ScrollArea, Ui};

use super::action_bar::ActionBar;
use super::aim::{Aim, Sights};
use super::board::Board;
use super::driver::{Driver, Pause};
use super::keyboard::Keyboard;
use super::log::Log;
use super::preview::Preview;
use super::problems::Checker;
use super::scene::Scene;
use super::toast::Toast;
use super::{Request, inspector, legend, pack_panel, problems, status, theme, toolbar, turn_order};
use crate::content::Problem;
use crate::lab::{Playback, Step};
use crate::session::{Error, Live, Notice, Scenario, Session, Watcher};
use crate::world::EntityId;

/// Software rendering has no vertical sync to slow it down.
const FRAME: Duration = Duration::from_millis(16);

/// The whole window.
pub struct App {
    live: Live,
    scenarios: Vec<Scenario>,
    is_stale: Arc<AtomicBool>,
    watcher: Result<Watcher, Problem>,
    checker: Checker,
    keyboard: Keyboard,
    toast: Toast,
    /// The title of the pack's panel that is open in place of the inspector.
    side_tab: Option<String>,
    shows_problems: bool,
    fight: Fight,
    pub(super) echo: Option<fn(&str)>,
}

/// What starts afresh with each fight.
struct Fight {
    driver: Driver,
    scene: Scene,
    aim: Aim,
    preview: Preview,
    board: Board,
    action_bar: ActionBar,
    log: Log,
    inspected: Option<EntityId>,
}

impl Fight {
    fn new(live: &mut Live) -> Self {
        Self {
            driver: Driver::new(live.session.as_ref()),
            scene: Scene::of(live),
            aim: Aim::default(),
            preview: Preview::default(),
            board: Board::new(live.starts),
            action_bar: ActionBar::default(),
            log: Log::default(),
            inspected: live.player,
        }
    }
}

impl App {
    /// Opens a scenario, or the default one, and starts watching the files under `root`.
    pub fn new(context: &Context, root: PathBuf, scenario: Option<String>, seed: Option<u64>) -> Self {
        theme::install(context);
        let mut live = Live::open(root.clone(), scenario, seed);
        // The first frame reads the files again, in case one was saved before the watcher began.
        let is_stale = Arc::new(AtomicBool::new(true));
        let (flag, waker) = (is_stale.clone(), context.clone());
        let watcher = Watcher::new(&root, live.scenario_path().as_slice(), move || {
            flag.store(true, Ordering::Relaxed);
            waker.request_repaint();
        });
        Self {
            fight: Fight::new(&mut live),
            scenarios: live.project.scenarios(),
            watcher: watcher
                .map_err(|error| Problem::new(format!("cannot watch for saves: {error}; F5 reads the files again"))),
            checker: Checker::new(root, context.clone()),
            keyboard: Keyboard::default(),
            toast: Toast::default(),
            side_tab: None,
            shows_problems: false,
            echo: None,
            is_stale,
            live,
        }
    }

    /// The fight that is being played.
    pub fn session(&self) -> Option<&Session> {
        self.live.session.as_ref()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (context, now) = (ui.ctx().clone(), ui.input(|input| input.time));
        if self.is_stale.swap(false, Ordering::Relaxed) {
            self.refresh();
            self.take_stock(now);
        }
        self.keyboard.capture(&context);
        loop {
            let sights = self.live.session.as_ref().map(|session| Sights {
                aim: &self.fight.aim,
                scene: &self.fight.scene,
                session,
            });
            let Some(request) = self.keyboard.next_request(&context, sights) else { break };
            self.carry_out(request, now);
        }
        if self.fight.driver.update(&mut self.live, now) {
            self.take_stock(now);
        }

        let mut requests = Vec::new();
        let pointed_at = (self.fight.aim.hovered, self.fight.action_bar.hovered.clone());
        self.show_panels(ui, &mut requests);
        if pointed_at != (self.fight.aim.hovered, self.fight.action_bar.hovered.clone()) {
            self.fight.preview =
                Preview::of(&self.live, &self.fight.aim, &self.fight.scene, self.fight.action_bar.hovered.as_deref());
            context.request_repaint();
        }
        for request in requests {
            self.carry_out(request, now);
            context.request_repaint();
        }
        if self.fight.driver.is_flowing() || self.fight.board.effects.is_playing() {
            context.request_repaint_after(FRAME);
        }
    }

    fn refresh(&mut self) {
        if self.live.refresh() {
            self.scenarios = self.live.project.scenarios();
            self.checker.start_over();
        }
    }

    /// Brings all that is shown up to date with the fight.
    fn take_stock(&mut self, now: f64) {
        if self.fight.board.fight == self.live.starts {
            self.fight.scene = Scene::of(&mut self.live);
        } else {
            self.fight = Fight::new(&mut self.live);
        }
        let Fight { aim, scene, action_bar, .. } = &mut self.fight;
        aim.target.take_if(|target| !scene.pieces.iter().any(|piece| piece.id == *target));
        self.fight.preview = Preview::of(&self.live, aim, scene, action_bar.hovered.as_deref());
        if let Some(reason) = self.fight.driver.refusal.take() {
            self.toast.say(theme::sentence(&reason), theme::WARNING, now);
        }
        if let Some(notice) = self.live.notice.take() {
            self.shows_problems = matches!(notice, Notice::Broken | Notice::Failed(_));
            self.toast.announce(notice, now);
            self.echo.zip(self.toast.text()).inspect(|(echo, text)| echo(text));
        }
        if let Some(session) = &self.live.session {
            self.fight.log.catch_up(&session.trace(), self.echo);
        }
    }

    fn carry_out(&mut self, request: Request, now: f64) {
        let (live, Fight { driver, aim, .. }) = (&mut self.live, &mut self.fight);
        match request {
            Request::Command(commands) => {
                aim.armed = None;
                driver.command(live, &commands);
            }
            Request::Text(text) => match live.attempt(|session| session.parse(&text)) {
                Ok(command) => driver.command(live, &[command]),
                Err(error) => driver.refusal = Some(error.to_string()),
            },
            Request::Release => driver.release(live),
            Request::Arm(action) => aim.armed = action,
            Request::Target(target) => aim.target = target,
            Request::Inspect(id) => (self.fight.inspected, self.side_tab) = (Some(id), None),
            Request::Control(player) => {
                driver.forget_commands();
                live.player = player;
            }
            Request::SetStat(id, stat, value) => {
                driver.attempt(live, |session| session.set_stat(id, &stat, value));
            }
            Request::Choose(id) => live.choose(&id),
            Request::Restart => {
                if self.watcher.is_err() {
                    self.refresh();
                }
                self.live.restart();
            }
            Request::PlaySteps => self.play_steps(),
            Request::SetRunning(is_running) => driver.is_running = is_running,
            Request::TogglePause => driver.pause = if driver.pause == Pause::No { Pause::Yes } else { Pause::No },
            Request::Step => driver.step(live),
            Request::Speed(notches) => driver.change_speed(notches),
        }
        self.take_stock(now);
    }

    fn play_steps(&mut self) {
        self.live.restart();
        let (Some(scenario), Some(session)) = (&self.live.scenario, &mut self.live.session) else { return };
        let mut playback = Playback::default();
        let played = Step::prepare(&self.live.project, scenario, None).and_then(|(.., steps)| {
            steps.iter().enumerate().try_for_each(|(index, step)| step.play(index, session, &mut playback))
        });
        self.live
            .problems
            .extend(playback.failures.into_iter().chain(played.err().map(Error::into_problems).unwrap_or_default()));
        (self.live.notice, self.shows_problems) = (None, !self.live.problems.is_empty());
    }

    fn show_panels(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let mut all_problems = self.checker.merged_with(&self.live.problems);
        all_problems.extend(self.watcher.as_ref().err().cloned());
        let Fight { driver, scene, aim, preview, board, action_bar, log, inspected } = &mut self.fight;
        Panel::top("toolbar")
            .frame(theme::panel_frame())
            .show(ui, |ui| toolbar::show(ui, &self.live, &self.scenarios, driver, requests));
        let Some(session) = &self.live.session else {
            CentralPanel::default().frame(theme::panel_frame().inner_margin(24)).show(ui, |ui| {
                ui.heading("The fight starts as soon as these are fixed and saved.");
                ui.add_space(12.0);
                problems::show(ui, &all_problems);
            });
            return;
        };

        Panel::left("status").frame(theme::panel_frame()).resizable(false).exact_size(240.0).show(ui, |ui| {
            Panel::bottom("legend")
                .frame(Frame::new())
                .show_separator_line(false)
                .resizable(false)
                .show(ui, legend::show);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                scene.player.into_iter().chain(aim.target).for_each(|id| status::summary(ui, session, &scene.view, id));
                turn_order::show(ui, session, requests);
            });
        });
        Panel::right("side").frame(theme::panel_frame()).default_size(380.0).size_range(280.0..=640.0).show(ui, |ui| {
            show_side(ui, &mut self.side_tab, session, scene, *inspected, requests);
        });
        Panel::bottom("messages")
            .frame(theme::panel_frame())
            .resizable(true)
            .default_size(190.0)
            .size_range(90.0..=480.0)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    let color =
                        all_problems.iter().map(|it| if it.is_error() { theme::ERROR } else { theme::WARNING }).next();
                    let title = color.map_or("Problems".into(), |color| {
                        RichText::new(format!("Problems ({})", all_problems.len())).color(color)
                    });
                    ui.selectable_value(&mut self.shows_problems, false, "Log");
                    ui.selectable_value(&mut self.shows_problems, true, title);
                });
                match self.shows_problems {
                    true => problems::show(ui, &all_problems),
                    false => {
                        log.show(ui, &session.trace(), self.live.scenario.as_ref().map_or("", |it| &it.description))
                    }
                }
            });
        let sights = Sights { aim, scene, session };
        Panel::bottom("actions")
            .frame(theme::panel_frame())
            .resizable(false)
            .show(ui, |ui| action_bar.show(ui, sights, requests));
        aim.hovered = (CentralPanel::default().frame(Frame::new().fill(theme::BACKDROP)))
            .show(ui, |ui| {
                self.toast.show(ui, ui.max_rect());
                board.show(ui, sights, preview, *inspected, requests)
            })
            .inner;
    }
}

/// The inspector and the packs' panels, as tabs.
fn show_side(
    ui: &mut Ui,
    tab: &mut Option<String>,
    session: &Session,
    scene: &Scene,
    inspected: Option<EntityId>,
    requests: &mut Vec<Request>,
) {
    let mut titles: Vec<&String> = Vec::new();
    for panel in &scene.view.panels {
        if !titles.contains(&&panel.title) {
            titles.push(&panel.title);
        }
    }
    tab.take_if(|tab| !titles.contains(&&*tab));
    ui.horizontal_wrapped(|ui| {
        ui.selectable_value(tab, None, "Inspector");
        titles.into_iter().for_each(|title| drop(ui.selectable_value(tab, Some(title.clone()), title)));
    });
    ui.separator();
    ScrollArea::vertical().id_salt(&*tab).auto_shrink(false).show(ui, |ui| match tab {
        None => inspector::show(ui, session, scene, inspected, requests),
        Some(title) => {
            scene.view.panels.iter().filter(|it| it.title == *title).for_each(|it| pack_panel::show(ui, it, requests))
        }
    });
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
