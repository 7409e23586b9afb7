//! Nothing leads out of the project, and no link makes loading hang.

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{Folder, assert_holds};
use crate::yard::{FIGHT, SCRIPT, THINGS, complaint, edited, fight, yard};

#[test]
fn a_script_path_or_a_module_name_stays_inside_its_pack() {
    let outside = Folder::new(&[("hitter.lua", "return { run = print }")]);
    let name = outside.root().file_name().unwrap().display();
    for path in [format!("../../../{name}/hitter.lua"), outside.path("hitter.lua").display().to_string()] {
        assert_holds(&complaint(&edited(THINGS, "hitter.lua", &path)), "a script must lie under scripts/yard/");
        let module = path.trim_end_matches(".lua");
        assert_holds(
            &complaint(&edited(SCRIPT, "return {", &format!("require('{module}') return {{"))),
            "unknown module",
        );
    }
}

#[test]
fn a_link_out_of_the_project_is_refused_and_not_read() {
    let outside = Folder::new(&[("a.yaml", "private: {"), ("a.lua", "private("), ("deep/b.yaml", "private: {")]);
    for (link, target) in [("content/yard/a.yaml", "a.yaml"), ("scripts/yard/a.lua", "a.lua"), ("content/yard/all", "")]
    {
        let folder = yard();
        symlink(outside.path(target), folder.path(link)).unwrap();
        let name = link.rsplit('/').next().unwrap();
        assert_eq!(
            complaint(&folder),
            format!("{name}:1 this link leads out of the project; copy the files in instead\n")
        );
    }
    let folder = yard();
    fs::rename(folder.path("scripts"), outside.path("scripts")).unwrap();
    symlink(outside.path("scripts"), folder.path("scripts")).unwrap();
    assert_holds(&complaint(&folder), "scripts:1 this link leads out of the project");
}

#[test]
fn a_link_inside_the_project_is_followed() {
    let folder = yard();
    for (path, moved) in [(THINGS, "things.yaml"), ("scripts/yard", "lua")] {
        fs::rename(folder.path(path), folder.path(moved)).unwrap();
        symlink(folder.path(moved), folder.path(path)).unwrap();
    }
    symlink("nobody@nowhere.1", folder.path("content/yard/.#things.yaml")).unwrap();
    assert_eq!(fight(&folder).unwrap().hash(), fight(&yard()).unwrap().hash());
}

#[test]
fn a_loop_of_links_is_refused() {
    for (link, target) in [("up", ".."), ("here", "."), ("root", "../.."), ("a.yaml", "a.yaml")] {
        let folder = yard();
        symlink(target, folder.path(&format!("content/yard/{link}"))).unwrap();
        assert_holds(&complaint(&folder), "round in a loop; remove it");
    }
    let folder = yard();
    folder.write("tests/fight.yaml", &folder.read(FIGHT));
    symlink(".", folder.path("tests/here")).unwrap();
    assert_eq!(folder.pell(&["test", "--json"]).json()["passed"], 1);
}

#[test]
fn links_that_double_at_each_level_are_refused() {
    let folder = yard();
    for level in 0..=30 {
        fs::create_dir(folder.path(&format!("level{level}"))).unwrap();
    }
    for (level, name) in (0..30).flat_map(|level| [(level, "left"), (level, "right")]) {
        symlink(format!("../level{}", level + 1), folder.path(&format!("level{level}/{name}"))).unwrap();
    }
    symlink("../../level0", folder.path("content/yard/all")).unwrap();
    assert_holds(&complaint(&folder), "left:1 this link to a folder is inside another such link");
}

#[test]
fn a_pipe_is_not_waited_on() {
    let folder = yard();
    let pipe = folder.path("content/yard/pipe.yaml");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_holds(&complaint(&folder), "it is not a file");
    assert_holds(&pell::Project::open(folder.root()).load(pipe).err().unwrap().to_string(), "it is not a file");
}
