//! What the window shows of one fight, and keeping that up to date.

use egui::Context;

use super::{App, FRAME};
use crate::gui::board::Board;
use crate::gui::board::preview::Preview;
use crate::gui::driver::{Driver, Pause};
use crate::gui::input::aim::Aim;
use crate::gui::layout::Messages;
use crate::gui::panels::action_bar::ActionBar;
use crate::gui::panels::log::Log;
use crate::gui::panels::stage::Stage;
use crate::gui::panels::why::Why;
use crate::gui::scene::Scene;
use crate::gui::theme;
use crate::session::Session;
use crate::workbench::{Notice, Workbench};
use crate::world::EntityId;

/// What starts afresh with each fight.
pub(super) struct Panes {
    pub driver: Driver,
    pub scene: Scene,
    pub aim: Aim,
    pub preview: Preview,
    pub board: Board,
    pub action_bar: ActionBar,
    pub log: Log,
    pub why: Why,
    pub stage: Stage,
    pub inspected: Option<EntityId>,
    /// Whether the side panel has yet to be drawn for this fight.
    pub is_new: bool,
    /// The party that the expert was last asked to play.
    pub handed_over: Vec<EntityId>,
}

impl Panes {
    pub fn new(bench: &mut Workbench, lifts_fog: bool) -> Self {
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
    /// Brings all that is shown up to date with the fight.
    pub(super) fn take_stock(&mut self, now: f64) {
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
                (self.layout.messages, self.layout.shows_bottom) = (Messages::Problems, None);
            } else if self.layout.messages == Messages::Problems && self.bench.problems.is_empty() {
                self.layout.messages = Messages::Log;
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
    pub(super) fn refine_preview(&mut self, context: &Context) {
        let fight =
            self.bench.fight.as_mut().filter(|_| !self.panes.driver.is_flowing() && !self.bench.debugging.is_open);
        if fight.is_some_and(|fight| self.panes.preview.refine(&mut fight.session)) {
            context.request_repaint_after(FRAME);
        }
    }

    /// Sampling is too slow to do on every frame of running time.
    pub(super) fn update_preview(&mut self, samples_anew: bool) {
        let Panes { preview, aim, scene, action_bar, stage, .. } = &mut self.panes;
        let is_waiting = |session: &Session| session.question().is_some() || scene.is_anothers_turn(session);
        match self.bench.fight.as_mut().filter(|fight| stage.brush.is_none() && !is_waiting(&fight.session)) {
            Some(fight) => preview.update(&mut fight.session, aim, scene, action_bar.hovered.as_deref(), samples_anew),
            None => *preview = Preview::default(),
        }
    }
}
