//! The window's own work, up to the triangles. Opening a native window and painting are not in these.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use divan::Bencher;
use egui::{Event, Key, Modifiers};
use pell::gui::{App, Options};
use tempfile::TempDir;

use crate::{REPOSITORY, duel};

/// Lets the background check of the last change finish.
const REST: Duration = Duration::from_millis(2500);
const HIDE: &str = "content/weapons/hide.yaml";

struct Window {
    context: egui::Context,
    app: App,
    time: f64,
    /// The moments at which it has asked for a frame.
    repaints: Receiver<Instant>,
}

impl Window {
    fn open(root: &Path, scenario: Option<&str>) -> Self {
        let (context, (sender, repaints)) = (egui::Context::default(), mpsc::channel());
        context.set_request_repaint_callback(move |asked| {
            let _ = sender.send(Instant::now() + asked.delay.min(REST));
        });
        // A project of the benchmark's own remembers its fight, as a designer's does.
        let (scenario, memory) = (scenario.map(String::from), scenario.map(|_| root.join("memory")));
        let app = App::new(&context, Options { root: root.into(), scenario, memory, ..Options::default() });
        let mut window = Self { context, app, time: 0.0, repaints };
        window.draw(0.0, &[]);
        window
    }

    /// On a project of its own, with `scenario` as its one file.
    fn on(scenario: &str) -> (TempDir, Self) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join(HIDE).parent().unwrap()).unwrap();
        fs::write(folder.path().join("bench.yaml"), scenario).unwrap();
        let window = Self::open(folder.path(), Some("bench.yaml"));
        (folder, window)
    }

    fn draw(&mut self, seconds_later: f64, keys: &[Key]) {
        self.draw_with(seconds_later, Modifiers::NONE, keys);
    }

    fn draw_with(&mut self, seconds_later: f64, modifiers: Modifiers, keys: &[Key]) {
        self.time += seconds_later;
        let press = |key: &Key| {
            [true, false].map(|pressed| Event::Key { key: *key, physical_key: None, pressed, repeat: false, modifiers })
        };
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1360.0, 860.0)));
        let input = egui::RawInput {
            screen_rect,
            time: Some(self.time),
            events: keys.iter().flat_map(press).collect(),
            ..Default::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        divan::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }

    fn armor(&self) -> f64 {
        let session = self.app.session().unwrap();
        session.stat(session.labelled("H").unwrap(), "armor").unwrap()
    }

    /// Writes a file that gives everyone one more point of armour, and draws frames until it has.
    fn save_and_await(&mut self, root: &Path) {
        let armor = self.armor() + 1.0;
        fs::write(root.join(HIDE), format!("rule: {{thick_hide: {{every: actor, modifiers: {{armor: {armor}}}}}}}"))
            .unwrap();
        self.draw_until(|window| window.armor() == armor);
    }

    /// Sleeps until a frame is asked for and draws it, as a native window does.
    fn draw_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let asleep = Instant::now();
            let mut due = asleep + REST;
            while let Ok(asked) = self.repaints.recv_timeout(due.saturating_duration_since(Instant::now())) {
                due = due.min(asked);
            }
            self.draw(asleep.elapsed().as_secs_f64(), &[]);
        }
    }
}

/// The player and a chaser have traded this many blows, each a command.
fn long_fight(commands: usize) -> (TempDir, Window) {
    let (folder, mut window) = Window::on(&duel("brain: chaser,").replace("actors:", "player: H\nactors:"));
    window.draw(0.0, &vec![Key::L; commands / 2]);
    window.draw(10.0, &[]);
    (folder, window)
}

#[divan::bench(sample_count = 10)]
fn first_frame(bencher: Bencher) {
    bencher.with_inputs(|| sleep(REST)).bench_local_values(|()| Window::open(Path::new(REPOSITORY), None));
}

/// From writing a file to a drawn frame in which a live actor has the new value, through the real watcher.
#[divan::bench(sample_count = 10)]
fn save_to_effect(bencher: Bencher) {
    let (folder, mut window) = Window::on(&duel(""));
    bencher.with_inputs(|| sleep(REST)).bench_local_values(|()| window.save_and_await(folder.path()));
}

#[divan::bench(args = [1000, 2000], sample_count = 20)]
fn save_to_comparison(bencher: Bencher, commands: usize) {
    let (folder, mut window) = long_fight(commands);
    bencher.with_inputs(|| sleep(REST)).bench_local_values(|()| {
        window.save_and_await(folder.path());
        window.draw_until(|window| window.app.has_comparison());
    });
}

/// From one end of the timeline to the other, and the frame that shows it.
#[divan::bench]
fn seek(bencher: Bencher) {
    let ((_folder, mut window), mut ends) = (long_fight(2000), [1, 1000].into_iter().cycle());
    bencher.bench_local(|| {
        window.app.seek_to(ends.next().unwrap());
        window.draw(0.0, &[]);
    });
}

/// From a request to a frame that shows the debugger's answer, in a fight of 2,000 commands. `open` goes to lines of
/// the log all over the fight. The steps start from its middle.
#[divan::bench(args = ["open", "over", "into", "out", "back"], sample_count = 100)]
fn debugger(bencher: Bencher, action: &str) {
    let (_folder, mut window) = long_fight(2000);
    let lines: Vec<_> = window.app.session().unwrap().trace().messages().map(|(index, _)| index).collect();
    let mut scattered = (1..).map(|count| lines[count * 7919 % lines.len()]);
    window.app.debug_entry(lines[lines.len() / 2]);
    window.draw_until(|window| !window.app.is_debugger_busy());
    bencher.bench_local(|| {
        match action {
            "open" => window.app.debug_entry(scattered.next().unwrap()),
            "over" => window.draw(0.0, &[Key::F10]),
            "into" => window.draw(0.0, &[Key::F11]),
            "out" => window.draw_with(0.0, Modifiers::SHIFT, &[Key::F11]),
            _ => window.draw_with(0.0, Modifiers::SHIFT, &[Key::F10]),
        }
        window.draw_until(|window| !window.app.is_debugger_busy());
    });
}

/// 200 actors on screen, and 100,000 lines in the log. In running time, the actors are chasers in 100 duels, and
/// the player gives two commands a second.
#[divan::bench(args = ["waits", "runs"], sample_count = 1000)]
fn crowded_frame(bencher: Bencher, time: &str) {
    let folder = tempfile::tempdir().unwrap();
    let actor = "brain: chaser, stats: {max_hp: 1e9}";
    let map = format!("  {}\n", "ab.".repeat(10)).repeat(10);
    let scenario = format!(
        "ruleset: {{is: weapons, time: {time}}}\npacks: [chatter]\nplayer: a\nmap: |\n{map}actors:\n  a: {{is: fighter, {actor}}}\n  b: {{is: dummy, {actor}}}"
    );
    for (path, text) in [
        ("bench.yaml", &*scenario),
        ("content/chatter/a.yaml", "rule: {chatter: {every: actor, script: a.lua}}"),
        ("scripts/chatter/a.lua", "return { created = function() for _ = 1, 500 do pell.log('A line.') end end }"),
    ] {
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), text).unwrap();
    }
    let mut window = Window::open(folder.path(), Some("bench.yaml"));
    window.draw(0.0, &[Key::Space]);
    sleep(REST);
    assert!(window.app.session().unwrap().trace().messages().count() >= 100_000);
    let mut presses = (0..30).map(|frame| frame == 0 && time == "runs").cycle();
    bencher.bench_local(|| window.draw(1.0 / 60.0, if presses.next().unwrap() { &[Key::L] } else { &[] }));
}

/// A frame on a map of 120 × 80 cells or of 1000 × 260, at the usual zoom.
#[divan::bench(args = ["120x80", "1000x260"], sample_count = 300)]
fn large_map_frame(bencher: Bencher, size: &str) {
    let (width, height) = size.split_once('x').map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap())).unwrap();
    let mut rows = vec![".".repeat(width); height];
    rows[height / 2].replace_range(width / 2..=width / 2, "H");
    let (_folder, mut window) =
        Window::on(&format!("ruleset: weapons\nmap: |\n  {}\nactors: {{H: hero}}", rows.join("\n  ")));
    sleep(REST);
    bencher.bench_local(|| window.draw(1.0 / 60.0, &[]));
}

/// An hour of running time with a command every half second. Prints the most memory that the process has held.
#[divan::bench(sample_count = 1)]
fn an_hour(bencher: Bencher) {
    let actor = "theme: unarmed, stats: {max_hp: 1e9}";
    let scenario = format!(
        "ruleset: themes\nmap: Hab\nactors:\n  H: {{is: fighter, {actor}}}\n  a: {{is: dummy, brain: chaser, {actor}}}\n  b: {{is: fighter, brain: chaser, {actor}}}"
    );
    let (_folder, mut window) = Window::on(&scenario);
    window.draw(0.0, &[Key::Plus, Key::Plus]);
    bencher.bench_local(|| {
        while window.app.session().unwrap().now() < 3_600_000 {
            window.draw(0.1, &[Key::L]);
        }
    });
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "\n{}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or("peak memory is read only on Linux")
    );
}
