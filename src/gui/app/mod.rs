//! The window's state, and one frame of it.

mod arrange;
mod carry_out;
mod debug;
mod follow;
mod panes;
mod playtester;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Ui};

use super::checker::Checker;
use super::fonts::Fonts;
use super::input::aim::Sights;
use super::input::keyboard::Keyboard;
use super::layout::{Layout, Tab};
use super::memory::Memory;
use super::panels::console::Console;
use super::panels::debugger::DebuggerPanel;
use super::panels::lab::Lab;
use super::panels::library::LibraryPanel;
use super::panels::saves::Saves;
use super::panels::toast::Toast;
use super::panels::toolbar::Toolbar;
use super::pictures::Pictures;
use super::request::Request;
use super::theme;
use crate::session::{Save, Session};
use crate::workbench::{Notice, Wanted, Workbench};
use follow::Follower;
use panes::Panes;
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
