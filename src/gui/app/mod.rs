//! The window's state, and one frame of it.

mod arrange;
mod carry_out;
mod debug;
mod follow;
mod playtester;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Ui};

use super::board::Board;
use super::board::preview::Preview;
use super::checker::Checker;
use super::driver::{Driver, Pause};
use super::fonts::Fonts;
use super::input::aim::{Aim, Sights};
use super::input::keyboard::Keyboard;
use super::layout::{Layout, Messages, Tab};
use super::memory::Memory;
use super::panels::action_bar::ActionBar;
use super::panels::console::Console;
use super::panels::debugger::DebuggerPanel;
use super::panels::lab::Lab;
use super::panels::library::LibraryPanel;
use super::panels::log::Log;
use super::panels::saves::Saves;
use super::panels::stage::Stage;
use super::panels::toast::Toast;
use super::panels::toolbar::Toolbar;
use super::panels::why::Why;
use super::pictures::Pictures;
use super::request::Request;
use super::scene::Scene;
use super::theme;
use crate::session::{Save, Session};
use crate::workbench::{Notice, Wanted, Workbench};
use crate::world::EntityId;
use follow::Follower;
use playtester::Playtester;

/// Software rendering has no vertical sync to slow it down.
const FRAME: Duration = Duration::from_millis(16);

/// What a window opens on.
#[derive(Clone, Default)]
pub struct Options {
    /// The folder that holds `scripts/` and `content/`.
    pub root: PathBuf,
    /// A scenario or a save. Without one, the last fight or else the default scenario.
    pub scenario: Option<String>,
    /// Instead of the scenario's own.
    pub seed: Option<u64>,
    /// Each `TARGET=VALUE`, laid over the scenario.
    pub settings: Vec<String>,
    /// The folder in which recent fights, unsaved tuning and the layout are kept.
    pub memory: Option<PathBuf>,
    /// Given each line of the log, and each notice.
    pub echo: Option<fn(&str)>,
    /// The game's name, if the root is a bundle and the window is for a playtester.
    pub bundle: Option<String>,
}

/// The whole window.
pub struct App {
    bench: Workbench,
    toolbar: Toolbar,
    fonts: Fonts,
    follower: Follower,
    checker: Checker,
    toast: Toast,
    layout: Layout,
    library: LibraryPanel,
    lab: Lab,
    console: Console,
    debugger: DebuggerPanel,
    panes: Panes,
    keyboard: Keyboard,
    lifts_fog: bool,
    memory: Memory,
    playtester: Option<Playtester>,
    /// The working folder, which relative paths start from.
    folder: Option<PathBuf>,
    echo: Option<fn(&str)>,
}

/// What starts afresh with each fight.
struct Panes {
    driver: Driver,
    scene: Scene,
    aim: Aim,
    preview: Preview,
    board: Board,
    action_bar: ActionBar,
    log: Log,
    why: Why,
    stage: Stage,
    inspected: Option<EntityId>,
    /// Whether the side panel has yet to be drawn for this fight.
    is_new: bool,
    /// The party that the expert was last asked to play.
    handed_over: Vec<EntityId>,
}

impl Panes {
    fn new(bench: &mut Workbench, lifts_fog: bool) -> Self {
        Self {
            driver: Driver::new(bench.session()),
            scene: Scene::of(bench, lifts_fog),
            aim: Aim::default(),
            preview: Preview::default(),
            board: Board::new(bench.starts, bench.session()),
            action_bar: ActionBar::default(),
            log: Log::default(),
            why: Why::default(),
            stage: Stage::default(),
            inspected: bench.player(),
            is_new: true,
            handed_over: Vec::new(),
        }
    }
}

impl App {
    /// Opens a fight, and starts watching the project's files.
    pub fn new(context: &Context, options: Options) -> Self {
        theme::install(context);
        let Options { root, scenario, seed, settings, memory, echo, bundle } = options;
        let save = scenario.as_ref().and_then(|name| Save::named(name, &root));
        let wants_last_fight = scenario.is_none() && seed.is_none() && settings.is_empty();
        let settings = settings.iter().filter_map(|text| text.parse().ok()).collect();
        let wanted = Wanted { scenario: scenario.filter(|_| save.is_none()), settings, seed };
        let own_context = context.clone();
        let wake = Arc::new(move || own_context.request_repaint());
        let (memory, layout, tuning) = Memory::open(memory, wants_last_fight);
        let mut bench = Workbench::open(root.clone(), wanted, tuning, wake);
        if bench.tuning.len() > 0 && bench.notice.is_none() {
            bench.notice = Some(Notice::Done("Your unsaved tuning is still in effect. The Library has it.".into()));
        }

        let mut app = Self {
            panes: Panes::new(&mut bench, false),
            lifts_fog: false,
            playtester: bundle.map(|game| Playtester::new(game, &bench)),
            toolbar: Toolbar::new(Saves::new(memory.folder.clone())),
            fonts: Fonts::default(),
            follower: Follower::new(context.clone()),
            checker: Checker::new(bench.project.clone(), context.clone()),
            keyboard: Keyboard::default(),
            toast: Toast::default(),
            library: LibraryPanel::default(),
            lab: Lab::default(),
            console: Console::default(),
            debugger: DebuggerPanel::default(),
            folder: std::env::current_dir().ok(),
            layout,
            memory,
            echo,
            bench,
        };
        app.toolbar.picker.read(&app.bench.project);
        if app.playtester.is_some() {
            app.toolbar.picker.keep_own(&app.bench.project);
            app.take_stock(0.0);
        }
        app.follow_files();
        if let Some(save) = save {
            app.carry_out(Request::Load(save), 0.0);
        } else if app.bench.fight.as_ref().is_some_and(|fight| fight.scenario.is_replay()) {
            app.show_fight(Workbench::play_steps, 0.0);
        }
        app
    }

    /// The fight that is being played.
    pub fn session(&self) -> Option<&Session> {
        self.bench.session()
    }

    /// Goes to a position on the timeline, as its slider does.
    pub fn seek_to(&mut self, position: usize) {
        self.carry_out(Request::Seek(position), 0.0);
    }

    /// Opens the debugger at an entry of the trace, as the log does.
    pub fn debug_entry(&mut self, index: usize) {
        self.carry_out(Request::Debug(super::request::Debug::Entry(index)), 0.0);
    }

    /// Whether the debugger has work to finish.
    pub fn is_debugger_busy(&self) -> bool {
        self.bench.debugging.is_busy() || (!self.bench.debugging.is_open && self.bench.is_waiting())
    }

    /// Whether a replay under new rules has come to its end.
    pub fn has_comparison(&self) -> bool {
        self.bench.comparison.as_ref().is_some_and(|comparison| comparison.verdict.is_some())
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (context, now) = (ui.ctx().clone(), ui.input(|input| input.time));
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.follower.look_again();
        }
        if self.follower.take_change() {
            self.refresh();
            self.memory.resume(&mut self.bench);
            self.take_stock(now);
        } else if self.bench.notice.is_some() {
            self.take_stock(now);
        }
        self.await_replay();
        self.lab.poll(&context);
        self.poll_debugger(now);
        self.keyboard.capture(&context);
        loop {
            self.keyboard.is_debugging = self.bench.debugging.is_open;
            let sights =
                self.bench.session().map(|session| Sights { aim: &self.panes.aim, scene: &self.panes.scene, session });
            let Some(request) = self.keyboard.next_request(&context, sights) else { break };
            self.carry_out(request, now);
        }
        let was_flowing = self.panes.driver.is_flowing();
        let has_changed = self.panes.driver.update(&mut self.bench, &self.panes.scene, now);
        // Between the commands of a round, nothing changes.
        if has_changed || (was_flowing && !self.panes.driver.is_pacing()) {
            self.take_stock(now);
        }
        self.bench.poll_advice();

        self.fonts.update(&context, &self.bench);
        Pictures::of(&context).take_up(&self.bench.project.library.sources, self.panes.scene.map.as_ref());
        let mut requests = Vec::new();
        let pointed_at = (self.panes.aim.hovered, self.panes.action_bar.hovered.clone());
        self.show_note(&context);
        self.show_panels(ui, &mut requests);
        if pointed_at != (self.panes.aim.hovered, self.panes.action_bar.hovered.clone()) {
            self.update_preview(true);
            context.request_repaint();
        }
        for request in requests {
            self.carry_out(request, now);
            context.request_repaint();
        }
        // Again, so that what this frame has done is searched for breakpoints at once.
        if self.poll_debugger(now) {
            context.request_repaint();
        }
        self.refine_preview(&context);
        match &mut self.playtester {
            Some(playtester) => playtester.recorder.keep(&context, &mut self.bench),
            None => self.memory.keep(&context, &mut self.bench, &self.layout),
        }
        if self.panes.driver.is_flowing() || (self.panes.board.is_moving() && !self.bench.debugging.is_open) {
            context.request_repaint_after(FRAME);
        }
    }

    /// Says whether there is anything new to show.
    fn poll_debugger(&mut self, now: f64) -> bool {
        let has_news = self.bench.poll_debugger();
        if has_news && self.bench.debugging.is_open {
            self.take_stock(now);
            self.bench.session().inspect(|session| self.panes.board.effects.skip_to(&session.trace()));
        }
        has_news
    }

    fn refresh(&mut self) {
        // The folder may have been replaced, and a process stays in the old one.
        let _ = self.folder.as_ref().map(std::env::set_current_dir);
        if self.bench.refresh() {
            self.toolbar.picker.read(&self.bench.project);
            self.checker.start_over(self.bench.project.clone(), true);
            self.lab.rerun(&self.bench.project);
        }
        self.follow_files();
    }

    /// A playtester's rules never change, as the recording has them once.
    fn follow_files(&mut self) {
        if self.playtester.is_none() {
            self.follower.watch(&self.bench.root, self.bench.scenario_paths());
        }
    }

    /// A replay that turns out differently comes to the front, unless the designer is busy tuning or watching a study.
    fn await_replay(&mut self) {
        let differs = self.bench.comparison.as_mut().and_then(|it| it.poll()).is_some_and(|it| it.differs());
        if differs && !matches!(self.layout.tab, Tab::Library | Tab::Lab) {
            self.layout.tab = Tab::Compare;
        }
    }

    /// Brings all that is shown up to date with the fight.
    fn take_stock(&mut self, now: f64) {
        if self.panes.board.fight != self.bench.starts {
            self.panes = Panes::new(&mut self.bench, self.lifts_fog);
            self.follow_files();
        } else {
            let scene = Scene::of(&mut self.bench, self.lifts_fog);
            // Control has passed to another of the party, who has other actions.
            if scene.player != self.panes.scene.player {
                self.panes.aim.arm(None);
                let is_following = self.panes.inspected == self.panes.scene.player;
                self.panes.inspected = scene.player.filter(|_| is_following).or(self.panes.inspected);
            }
            self.panes.scene = scene;
        }
        self.hide_tools_from_playtester();
        if let Some(Notice::Failed(_)) = self.bench.notice {
            self.panes.driver.pause_until_command();
        }
        let notice = self.bench.notice.take().map(|it| self.reword_for_playtester(it));
        let Panes { aim, scene, driver, log, .. } = &mut self.panes;
        // Nothing is left to aim it at, as when the last foe has fallen.
        if aim.armed.as_ref().is_some_and(|id| scene.action(id).is_none_or(|it| it.refusal.is_some())) {
            aim.arm(None);
        }
        aim.target.take_if(|target| !scene.pieces.iter().any(|piece| piece.id == *target));
        if let Some(reason) = driver.refusal.take() {
            self.toast.say(theme::sentence(&reason), theme::WARNING, now);
        }
        if let Some(notice) = notice {
            if matches!(notice, Notice::Broken | Notice::Stopped | Notice::Failed(_)) {
                self.layout.shows_bottom = None;
            }
            match notice {
                Notice::Broken | Notice::Stopped | Notice::Failed(_) => self.layout.messages = Messages::Problems,
                _ if self.layout.messages == Messages::Problems && self.bench.problems.is_empty() => {
                    self.layout.messages = Messages::Log
                }
                _ => {}
            }
            self.toast.announce(notice, now);
            self.echo.zip(self.toast.text()).inspect(|(echo, text)| echo(text));
        }
        if let Some(session) = self.bench.session() {
            log.catch_up(session, scene.side(), self.echo);
        }
        self.update_preview(self.panes.driver.pause != Pause::No || !self.panes.driver.is_flowing());
    }

    /// While the pointer rests and time stands still, the preview grows more certain.
    fn refine_preview(&mut self, context: &Context) {
        let fight =
            self.bench.fight.as_mut().filter(|_| !self.panes.driver.is_flowing() && !self.bench.debugging.is_open);
        if fight.is_some_and(|fight| self.panes.preview.refine(&mut fight.session)) {
            context.request_repaint_after(FRAME);
        }
    }

    /// Sampling is too slow to do on every frame of running time.
    fn update_preview(&mut self, samples_anew: bool) {
        let Panes { preview, aim, scene, action_bar, stage, .. } = &mut self.panes;
        let is_waiting = |session: &Session| {
            session.question().is_some()
                || (scene.is_in_rounds() && !scene.player.is_some_and(|it| session.is_ready(it)))
        };
        match self.bench.fight.as_mut().filter(|fight| stage.brush.is_none() && !is_waiting(&fight.session)) {
            Some(fight) => preview.update(&mut fight.session, aim, scene, action_bar.hovered.as_deref(), samples_anew),
            None => *preview = Preview::default(),
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.end_note(true);
        self.memory.write(&mut self.bench, &self.layout);
        self.playtester.iter_mut().for_each(|it| it.recorder.write(&mut self.bench));
        let recorded = self.playtester.as_mut().map_or(Ok(()), |it| it.recorder.await_writing());
        if let Err(error) = self.memory.await_writing().and(recorded) {
            eprintln!("Cannot keep this fight: {error}.");
        }
    }
}
