//! `pell test --coverage`.

use serde_json::json;

use crate::support::{COUNTING_HEX, HEX, assert_holds, with_steps};

#[test]
fn the_lines_that_no_test_runs_are_listed_and_no_others() {
    let folder = with_steps(COUNTING_HEX, "H: hex");
    let output = folder.pell(&["test", "--coverage"]);
    let expected = format!(
        "{HEX}:24: self.state.uses = 0\nNo test runs 1 of the 10 lines in the project's functions.\n1 passed, 0 failed\n"
    );
    assert_eq!((output.status, output.stdout), (0, expected));
    assert_eq!(folder.pell(&["test"]).stdout, "1 passed, 0 failed\n");
    let document = folder.pell(&["test", "--coverage", "--json"]).json();
    assert_eq!(document["coverage"], json!([{"file": HEX, "lines": 10, "not_run": [24]}]));
}

#[test]
fn lcov_has_how_often_each_line_ran_even_across_a_reload() {
    let folder = with_steps(COUNTING_HEX, "H: hex, reload, H: hex");
    assert_eq!(folder.pell(&["test", "--lcov", "lcov.info"]).status, 0);
    // A `for` of three passes is reached four times.
    let counts = [(4, 6), (5, 6), (10, 2), (11, 2), (12, 8), (13, 6), (15, 2), (16, 2), (20, 2), (24, 0)];
    let lines: String = counts.iter().map(|(line, count)| format!("DA:{line},{count}\n")).collect();
    assert_eq!(folder.read("lcov.info"), format!("TN:pell_format_1\nSF:{HEX}\n{lines}LF:10\nLH:9\nend_of_record\n"));
    assert_eq!(folder.pell(&["test", "--lcov", "lcov.info"]).status, 0);
}

#[test]
fn lcov_is_never_written_over_another_kind_of_file() {
    let folder = with_steps(COUNTING_HEX, "H: hex");
    let (before, output) = (folder.read("tests/t.yaml"), folder.pell(&["test", "--lcov", "tests/t.yaml"]));
    assert_eq!((output.status, folder.read("tests/t.yaml")), (2, before));
    assert_holds(&output.stderr, "is not LCOV");
}

#[test]
fn lines_count_as_they_load_in_futures_and_in_coroutines() {
    let script = "\
local function double(n)
  return 2 * n
end
local TWO = double(1)
return {
  run = function()
    pell.imagine(1, function()
      pell.log('imagined')
    end)
    coroutine.wrap(function(...)
      pell.log('resumed')
    end)()
    if TWO == 3 then
      pell.log('never')
    end
  end,
}";
    let document = with_steps(script, "H: hex").pell(&["test", "--coverage", "--json"]).json();
    assert_eq!(document["coverage"][0]["not_run"], json!([14]));
}

/// Lua's line tables have another form beyond 128 instructions, and across a gap of 128 lines.
#[test]
fn the_lines_of_a_long_function_are_right() {
    let (sums, gap) = ("n = n + 0.5\n".repeat(200), "\n".repeat(300));
    let script = format!(
        "return {{ run = function()\nlocal n = 0\n{sums}if n < 0 then{gap}n = 'é{}'\nend end }}",
        "x".repeat(200)
    );
    let document = with_steps(&script, "H: hex").pell(&["test", "--coverage", "--json"]).json();
    assert_eq!(document["coverage"][0]["not_run"], json!([503]));
}

#[test]
fn only_the_named_document_counts() {
    let folder = with_steps(COUNTING_HEX, "H: hex");
    folder.write(
        "tests/t.yaml",
        &format!("{0}---\n{1}", folder.read("tests/t.yaml"), folder.read("tests/t.yaml").replace("hex]\n", "wait]\n")),
    );
    let missed = |test| folder.pell(&["test", test, "--coverage", "--json"]).json()["coverage"][0]["not_run"].clone();
    assert_eq!(missed("tests/t.yaml#1"), json!([24]));
    assert_eq!(missed("tests/t.yaml#2"), json!([4, 5, 10, 11, 12, 13, 15, 16, 20, 24]));
}
