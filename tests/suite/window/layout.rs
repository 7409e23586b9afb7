//! Every panel at three sizes of window.

use egui::accesskit::Role;
use egui::{Key, Rect, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use pell::gui::Options;

use super::Window;
use crate::support::Folder;

const SIZES: [[f32; 2]; 3] = [[1024.0, 640.0], [1360.0, 860.0], [3840.0, 2160.0]];

fn open(folder: &Folder, scenario: &str, size: [f32; 2]) -> Window {
    Window::open_sized(
        Options { root: folder.root().into(), scenario: Some(scenario.into()), ..Options::default() },
        size,
    )
}

impl Window {
    fn widgets(&self) -> Vec<(String, Rect)> {
        let roles = [
            Role::Button,
            Role::Label,
            Role::Slider,
            Role::ComboBox,
            Role::TextInput,
            Role::SpinButton,
            Role::CheckBox,
            Role::Link,
        ];
        let nodes = roles.into_iter().flat_map(|role| self.0.query_all_by_role(role));
        nodes.map(|it| (it.accesskit_node().label().or(it.value()).unwrap_or_default(), it.rect())).collect()
    }

    /// A panel may scroll down, so only what sticks out sideways is a fault.
    #[track_caller]
    fn assert_tidy(&mut self, place: &str) {
        self.0.run_steps(15);
        let (screen, board) = (self.0.ctx.content_rect(), self.rect_of("Board"));
        assert!(board.width() >= 470.0 && board.height() >= 240.0, "{place}: the board is {board}");
        let toolbar = self.rect_of("Restart").y_range();
        let (mut in_toolbar, widgets) = (Vec::<Rect>::new(), self.widgets());
        for (name, rect) in
            widgets.into_iter().map(|(name, rect)| (name, rect.shrink(1.0))).filter(|it| it.1.is_positive())
        {
            assert!(
                screen.x_range().contains(rect.min.x) && rect.max.x <= screen.max.x,
                "{place}: `{name}` is at {rect}"
            );
            let crosses = |x: f32| rect.min.x < x && x < rect.max.x && rect.min.y > toolbar.max + 40.0;
            assert!(!crosses(board.min.x) && !crosses(board.max.x), "{place}: `{name}` at {rect} is in two panels");
            if toolbar.contains(rect.center().y) {
                assert!(!in_toolbar.iter().any(|it| it.intersects(rect)), "{place}: `{name}` covers another");
                in_toolbar.push(rect);
            }
        }
    }
}

#[test]
fn no_tab_sticks_out_of_its_panel() {
    let folder = Folder::new(&[]);
    for (size, (scenario, own_tabs)) in SIZES.into_iter().flat_map(|size| {
        [("arena", &["Weapon", "Equipment"][..]), ("doorway", &["Melee abilities"]), ("campaign", &["Journey"])]
            .map(|it| (size, it))
    }) {
        let mut window = open(&folder, scenario, size);
        [Key::L, Key::L, Key::L, Key::P].into_iter().for_each(|key| window.press(key));
        window.undo();
        window.assert_tidy(scenario);
        if !window.shows("Inspector") {
            window.click("Side panel");
            window.0.run_steps(15);
        }
        let shared = ["Inspector", "Why", "Library", "Stage", "Lab", "Problems", "Failing tests", "Log"];
        for tab in own_tabs.iter().chain(shared.iter().filter(|_| scenario == "arena")) {
            window.0.get_all_by_role_and_label(Role::Button, tab).next().unwrap().click();
            window.assert_tidy(&format!("{scenario}, {tab}, {size:?}"));
        }
    }
}

#[test]
fn the_whole_arena_is_in_view_at_each_size() {
    for size in SIZES {
        let window = open(&Folder::new(&[]), "arena", size);
        let (board, hero) = (window.rect_of("Board"), window.rect_of("Hero at [4, 5]"));
        let cells = |x: f32, y: f32| hero.min + egui::vec2(x - 4.0, y - 5.0) * hero.width();
        assert!(board.contains_rect(Rect::from_min_max(cells(0.0, 0.0), cells(17.0, 11.0))), "{size:?}");
        assert!(hero.width() >= 30.0, "{size:?}: a cell is {}", hero.width());
    }
}

#[test]
fn the_debugger_fits_at_each_size() {
    for size in SIZES {
        let mut window = open(&Folder::new(&[]), "arena", size);
        (0..3).for_each(|_| window.press(Key::L));
        window.0.get_by_label("Goblin dies.").click_secondary();
        window.await_text("Call stack");
        let screen = Rect::from_min_max(pos2(0.0, 0.0), size.into());
        assert_eq!(
            Vec::from_iter(window.widgets().iter().filter(|(_, it)| it.max.x > screen.max.x)),
            Vec::<&(String, Rect)>::new()
        );
        assert!(["Back", "Continue", "Expression", "Script"].iter().all(|it| screen.contains_rect(window.rect_of(it))));
    }
}

#[test]
fn each_panel_gives_its_room_to_the_board_and_stays_shut_the_next_time() {
    let folder = Folder::new(&[]);
    let mut window = Window::open_remembering(&folder, Some("arena"));
    for panel in ["Status panel", "Side panel", "Bottom panel"] {
        let before = window.rect_of("Board").area();
        window.click(panel);
        window.0.run_steps(15);
        assert!(window.rect_of("Board").area() > before * 1.1, "{panel}");
    }
    window.close();
    let mut window = Window::open_remembering(&folder, Some("arena"));
    assert!(window.rect_of("Board").width() > 1300.0);
    window.mouse("Archer at [13, 8]", egui::Vec2::ZERO, egui::PointerButton::Secondary, &[true, false]);
    window.0.run_steps(15);
    window.assert_shows("Keeps its distance");
}
