//! How each request is carried out.

use std::path::PathBuf;

use super::{App, Panes};
use crate::gui::driver::Pause;
use crate::gui::layout::{Messages, Tab};
use crate::gui::recent::Recent;
use crate::gui::request::Request;
use crate::gui::{editor, save_files, theme};
use crate::playtest::REPLAY_FOLDER;
use crate::session::Input;
use crate::workbench::{Notice, Workbench, why_not};

impl App {
    pub(super) fn carry_out(&mut self, request: Request, now: f64) {
        if self.playtester.is_some() && !request.is_for_playtesters() {
            return;
        }
        let (bench, Panes { driver, scene, aim, stage, why, .. }) = (&mut self.bench, &mut self.panes);
        match request {
            Request::Command(commands) => {
                aim.arm(None);
                driver.command(bench, scene, &commands);
            }
            Request::Text(text) => match bench.attempt(move |session| session.parse(&text)) {
                Ok(command) => driver.command(bench, scene, &[command]),
                Err(error) => driver.refusal = Some(error.to_string()),
            },
            Request::Release => driver.release(bench),
            Request::Arm(action) => {
                aim.arm(action);
                stage.brush = None;
            }
            Request::Pick(target) => aim.picked.push(target),
            Request::Answer(option) => driver.answer(bench, option),
            Request::Focus(actor) => bench.fight.iter_mut().for_each(|fight| fight.session.focus = Some(actor)),
            Request::Skip => driver.skip(bench),
            Request::LiftFog(is_lifted) => self.lifts_fog = is_lifted,
            Request::Target(target) => aim.target = target,
            Request::Cancel if stage.brush.is_some() => stage.brush = None,
            Request::Cancel if driver.is_pacing() => driver.skip(bench),
            Request::Cancel if aim.armed.is_some() => aim.arm(None),
            Request::Cancel => aim.target = None,
            Request::Inspect(id) => {
                self.panes.inspected = Some(id);
                let stays = matches!(self.layout.tab, Tab::Why | Tab::Library | Tab::Lab);
                self.layout.turn_to(if stays { self.layout.tab.clone() } else { Tab::Inspector });
            }
            Request::Refuse(reason) => driver.refusal = Some(reason),
            Request::Note => self.begin_note(),
            Request::View(nudge) => return self.panes.board.nudges.push(nudge),

            Request::Choose(id) => bench.choose(&id),
            Request::Restart => {
                if self.follower.failure().is_some() {
                    self.refresh();
                }
                self.bench.restart();
            }
            Request::PlaySteps => bench.play_steps(),
            Request::Revisit(scenario, settings, seed) => {
                self.show_fight(|bench| bench.revisit(scenario, settings, seed), now);
            }
            Request::Replay(finding) => match finding.write_replay(&bench.root.join(REPLAY_FOLDER)) {
                Ok(path) => self.show_fight(|bench| bench.replay(path.display().to_string()), now),
                Err(error) => bench.notice = Some(Notice::Declined(format!("Cannot write the replay: {error}."))),
            },
            Request::Advise => {
                driver.pause_until_command();
                bench.ask_for_advice();
            }
            Request::HandOver => {
                let party = bench.session().map(|it| it.party.clone()).unwrap_or_default();
                driver.forget_commands();
                if driver.notice(bench.hand_over()) {
                    (driver.pause, self.panes.handed_over) = (Pause::No, party);
                }
            }
            Request::Sweep(axis) => {
                self.lab.sweep(axis, bench);
                self.layout.turn_to(Tab::Lab);
            }
            Request::SetRunning(is_running) => driver.is_running = is_running,
            Request::TogglePause => driver.pause = if driver.pause == Pause::No { Pause::Yes } else { Pause::No },
            Request::Step => driver.step(bench),
            Request::Speed(notches) => driver.change_speed(notches),
            Request::Seek(position) => self.seek(|_| position),
            Request::Wind(..0) if bench.can_go_back() => {
                bench.go_back();
                self.take_stock(now);
                self.panes.driver.pause_until_command();
            }
            Request::Wind(commands) => self.seek(|position| position.saturating_add_signed(commands)),

            Request::Stage(input) => {
                if matches!(input, Input::Control(_)) {
                    driver.forget_commands();
                }
                driver.attempt(bench, move |session| session.apply(input.clone()));
            }
            Request::Brush(brush) => stage.brush = brush,
            Request::Explain(question) => {
                why.question = Some(question);
                self.layout.turn_to(Tab::Why);
            }
            Request::WhyNot(entity, command) => {
                let findings = bench.fight.as_mut().map(|fight| why_not(fight, entity, command));
                why.findings = findings.map(|findings| findings.map_err(|error| error.to_string()));
            }
            Request::Debug(request) => self.debug(request, now),
            Request::Open(file, line) => {
                bench.notice = editor::open(&bench.root, &file, line).err().map(Notice::Declined)
            }
            Request::Tune(knob, value) => {
                let tuned = bench.tuning.set(&knob, value, &bench.project.library.sources);
                self.refresh();
                if let Err(reason) = tuned {
                    self.bench.notice = Some(Notice::Declined(format!("Not tuned: {reason}.")));
                }
            }
            Request::SaveTuning => {
                let saved = bench.tuning.save(&bench.root);
                self.refresh();
                self.bench.notice = Some(saved.map_or_else(Notice::Declined, |()| Notice::Done("Saved.".into())));
            }
            Request::DiscardTuning => {
                bench.tuning.discard();
                self.refresh();
            }
            Request::Keep(true) => bench.keep_replay(),
            Request::Keep(false) => bench.comparison = None,
            Request::Pin => self.pin(),
            Request::Save(name) => bench.notice = Some(save_files::save(bench, &name)),
            Request::Load(path) => self.load(path),
            Request::Reopen(file) => self.reopen(file),
            Request::QuickLoad => self.load(save_files::path(&self.bench.root, save_files::QUICK)),
        }
        self.take_stock(now);
    }

    fn seek(&mut self, choose: impl FnOnce(usize) -> usize) {
        let Some(fight) = &self.bench.fight else { return };
        self.bench.seek(choose(fight.timeline.position()));
        let Panes { driver, board, why, .. } = &mut self.panes;
        driver.forget_commands();
        driver.pause_until_command();
        (why.question, why.findings) = (None, None);
        self.bench.session().inspect(|session| board.effects.skip_to(&session.trace()));
    }

    fn pin(&mut self) {
        self.bench.notice = Some(match self.bench.pin() {
            Ok((path, 0)) => Notice::Done(format!("Pinned as {path}")),
            Ok((path, left_out)) => Notice::Declined(format!(
                "Pinned as {path}, less the last {left_out} steps, which today's rules refuse."
            )),
            Err(error) => Notice::Declined(format!("Not pinned: {}", error.summary())),
        });
    }

    fn load(&mut self, path: PathBuf) {
        self.bench.notice = Some(match self.bench.load(&path) {
            Ok(_) if !self.bench.problems.is_empty() => Notice::Broken,
            Ok(gone) if gone.is_empty() => {
                if self.bench.fight.as_ref().is_some_and(|it| !it.notes.is_empty()) {
                    self.layout.messages = Messages::Notes;
                }
                Notice::Done(format!("Loaded {}", path.file_stem().unwrap_or_default().display()))
            }
            Ok(gone) => Notice::Declined(format!("Loaded, without what no longer exists: {}", gone.join(", "))),
            Err(error) => Notice::Declined(theme::sentence(&error.summary())),
        });
    }

    fn reopen(&mut self, file: Recent) {
        // The running fight's own file may be behind it.
        self.memory.write(&mut self.bench, &self.layout);
        let _ = self.memory.await_writing();
        let file = Recent::at(file.path.clone()).unwrap_or(file);
        self.bench.notice = Some(match self.bench.load(&file.path) {
            Ok(gone) if gone.is_empty() => {
                // The fight that was running is on disk as it stands.
                self.bench.departed.clear();
                self.memory.note_continued(Some(file.clone()), &mut self.bench);
                Notice::Done(format!("Back in {}.", file.title()))
            }
            Ok(gone) => Notice::Declined(format!("Loaded, without what no longer exists: {}", gone.join(", "))),
            Err(error) => Notice::Declined(theme::sentence(&error.summary())),
        });
    }

    /// Plays a fight onto the timeline, and leaves it paused.
    pub(super) fn show_fight(&mut self, play: impl FnOnce(&mut Workbench), now: f64) {
        play(&mut self.bench);
        self.take_stock(now);
        self.panes.driver.pause_until_command();
    }
}
