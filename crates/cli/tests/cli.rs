use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use nonet_grid::{Candidate, Grid};
use serde_json::{Value, json};

const NONET: &str = env!("CARGO_BIN_EXE_nonet");

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn nonet(args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(NONET);
    let output = command.args(args.split_whitespace()).write_stdin(input).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn generated(level: &str) -> String {
    nonet(&format!("generate --level {level} --seed 1"), "").out.trim().to_owned()
}

fn grid(value: &Value) -> Grid {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn solve_counts_to_two_and_exits_1_for_an_improper_puzzle() {
    let (proper, open, clash) = (generated("hard"), ".".repeat(81), format!("{:0<81}", "55"));
    let run = nonet("solve --json", format!("{proper}\n{open}\n{clash}\n"));
    let rows = run.json();
    assert_eq!(run.status, 1);
    assert!(grid(&rows[0]["solution"]).solves(&proper.parse().unwrap()));
    assert_eq!(
        rows[1],
        json!({ "puzzle": open, "size": 9, "rules": [], "solutions": 2, "solution": null })
    );
    assert_eq!(rows[2]["solutions"], 0);
    assert!(nonet("solve", clash).out.contains("row 1 has more than one 5"));
    assert_eq!(nonet(&format!("solve {proper}"), "").out.trim(), rows[0]["solution"]);
    assert_eq!(nonet("solve", proper).status, 0);
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_go_on() {
    let good = generated("easy");
    let mut input = format!("\u{feff}# title\r\n{good}\t1.2\r\n\r\n123\n{good},x\n").into_bytes();
    input.extend(b"\xff\xfe\n");
    input.extend("1".repeat(100_000).bytes().chain(format!("\n{good}").bytes()));
    for command in ["solve", "grade", "steps"] {
        let run = nonet(&format!("{command} --json"), input.clone());
        let rows = run.json();
        let failed: Vec<_> = rows.iter().map(|row| row.get("error").is_some()).collect();
        assert_eq!(failed, [false, true, false, true, true, false]);
        assert_eq!(run.status, 2);
        assert!(run.err.contains("line 4: a puzzle has 81 cells, and this has 3"), "{}", run.err);
        let mut fields = rows[0].as_object().unwrap().keys();
        assert!(fields.all(|field| rows[1].get(field) == Some(&Value::Null)));
    }
}

#[test]
fn any_format_is_read_and_a_near_miss_names_its_place() {
    let run = |name: &str| nonet(&format!("solve --json ../grid/tests/text/samples/{name}"), "");
    for (name, puzzles) in [("euler96.txt", 3), ("sheet-excel-utf16.txt", 1), ("kaggle-3m.csv", 2)]
    {
        assert_eq!((run(name).status, run(name).json().len()), (0, puzzles), "{name}");
    }
    let short = run("bad-title-short-row.txt");
    assert_eq!(short.status, 2);
    assert!(short.err.contains("line 2: row 6 has 8 cells"), "{}", short.err);
    let link = format!("https://sudoku.coach/en/play/{}", generated("easy"));
    assert_eq!(nonet(&format!("solve {link}"), "").status, 0);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    writeln!(file, "{}", generated("easy")).unwrap();
    let output =
        Command::new(NONET).args(["solve", "absent.txt"]).arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot read absent.txt"));
    assert_eq!(output.stdout.len(), 82);
}

#[test]
fn bad_usage_exits_2_with_the_cause() {
    let cases = [
        ("solve", "no puzzle in the input"),
        ("solve --threads 0", "--threads"),
        ("generate --level tricky", "possible values: easy, medium, hard, expert"),
        ("generate --technique x-wnig", "x-wing"),
        ("generate --technique x-wing --level easy", "x-wing makes a puzzle expert, not easy"),
        ("generate --daily 31/12/2026", "write a date as in 2026-12-31"),
        ("generate --daily 2026-02-30", "write a date as in 2026-12-31"),
        ("generate --daily 2026-12-31 --level master", "no master daily puzzle"),
        ("generate --daily 2026-12-31 --seed 1", "cannot be used with"),
        ("generate --givens 5", "17 to 80 givens"),
    ];
    for (args, cause) in cases {
        let run = nonet(args, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert!(run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn output_does_not_depend_on_threads() {
    let with = |threads| nonet(&format!("generate -n 3000 -s 7 --threads {threads}"), "").out;
    let puzzles = with(1);
    assert_eq!(puzzles.lines().count(), 3000);
    assert_eq!(puzzles, with(3));
    let echoed = nonet("solve --json --threads 3", puzzles.clone()).json();
    assert!(echoed.iter().map(|row| row["puzzle"].as_str().unwrap()).eq(puzzles.lines()));
}

#[test]
fn generate_json_is_the_grade_with_the_solution() {
    let mut made = nonet("generate --level expert --seed 1 --json", "").json().remove(0);
    let solution = made.as_object_mut().unwrap().remove("solution").unwrap();
    assert!(grid(&solution).solves(&grid(&made["puzzle"])));
    assert_eq!(made.as_object_mut().unwrap().remove("givens").unwrap(), made["puzzle"]);
    assert_eq!(made["level"], "expert");
    assert!(made["rating"].as_f64().unwrap() > 3.0);
    assert_eq!(made, nonet("grade --json", generated("expert")).json()[0]);
}

#[test]
fn steps_lead_to_the_solution() {
    let row = nonet("steps --json", generated("master")).json().remove(0);
    let mut filled = grid(&row["puzzle"]);
    for step in row["steps"].as_array().unwrap() {
        assert!(step["text"].as_str().unwrap().ends_with('.'));
        for placed in serde_json::from_value::<Vec<Candidate>>(step["place"].clone()).unwrap() {
            filled[placed.cell] = Some(placed.digit);
        }
    }
    assert!(filled.solves(&grid(&row["puzzle"])));
}

#[test]
fn a_puzzle_can_be_made_for_any_listed_technique() {
    let listing = nonet("techniques", "").out;
    let hardest = listing.lines().last().unwrap().split_whitespace().collect::<Vec<_>>();
    assert_eq!(hardest[..2], ["extreme", "nested-net"]);
    let made = nonet("generate --technique nested-net --seed 1 --json", "").json().remove(0);
    assert_eq!((&made["level"], &made["hardest"]), (&json!("extreme"), &json!("nested-net")));
    let steps = nonet("steps", made["puzzle"].as_str().unwrap()).out;
    assert!(steps.contains("Nested net. Rule out") && steps.contains("Solved."));
}

#[test]
fn steps_can_do_without_uniqueness() {
    let puzzle = nonet("generate --technique unique-rectangle-1 --seed 1", "").out;
    assert!(nonet("steps", puzzle.clone()).out.contains("Unique rectangle"));
    let without = nonet("steps --no-uniqueness", puzzle).out;
    assert!(!without.contains("two solutions") && without.contains("Solved."));
}

#[test]
fn an_improper_puzzle_gets_no_grade_and_no_steps() {
    for command in ["grade --json", "steps --json"] {
        let run = nonet(command, ".".repeat(81));
        assert_eq!(run.status, 1);
        assert_eq!(run.json()[0]["error"], "the puzzle has more than one solution");
    }
}

#[test]
fn each_answer_comes_without_waiting_for_the_end_of_input() {
    let mut command = Command::new(NONET);
    let mut child =
        command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{}", generated("easy")).unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer.len(), 82);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = Command::new(NONET);
    command.args(["generate", "--count", "1000000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn bench_prints_one_table_for_people_and_in_json() {
    let rows = nonet("bench --by givens --count 2 --json", "").json();
    let groups = Vec::from_iter(rows.iter().map(|row| row["group"].as_str().unwrap()));
    assert_eq!(groups, ["45 givens", "34 givens", "28 givens", "fewer", "all"]);
    let mean = |method: &str| rows[4][method].as_f64().unwrap();
    assert!(mean("naive") > mean("most_constrained") && mean("most_constrained") > mean("singles"));

    let table = nonet("bench --by givens --count 2 --threads 1", "").out;
    assert!(
        table.lines().last().unwrap().ends_with(&format!(" {:.1}", mean("singles"))),
        "{table}"
    );
    assert_eq!(nonet("bench --count 0", "").status, 2);
}

#[test]
#[cfg(feature = "tract")]
fn neural_solves_unaided_and_traces_on_request() {
    let puzzle = generated("medium");
    let run = nonet("neural --json --trace", format!("{puzzle}\n123\n"));
    let [played, bad] = &run.json()[..] else { panic!("{}", run.out) };
    assert!(played["solved"] == true && grid(&played["solution"]).solves(&grid(&played["puzzle"])));
    assert!(played["guesses"].as_u64() >= Some(1) && played["interventions"].is_null());
    let trace = played["trace"].as_array().unwrap();
    assert_eq!(json!(trace.len()), played["tokens"]);
    assert!(trace.iter().any(|entry| entry["token"] == "rules-end"));
    assert!(bad["solved"].is_null() && bad["error"].is_string());
    assert_eq!(run.status, 2);

    let clash = nonet("neural --verify", format!("{:.<81}", "11"));
    assert!(
        clash.out.starts_with("not solved") && clash.out.contains("interventions"),
        "{}",
        clash.out
    );
    assert_eq!(clash.status, 1);
}

#[test]
#[cfg(feature = "tract")]
fn neural_reads_sat_by_its_header_or_by_a_flag() {
    let run =
        nonet("neural --json", "c two\r\np cnf 4 2\r\n1 2 3 0\r\n-1 2 -4 0\r\np cnf 3 1\r\n1 2 0");
    let [played, bad] = &run.json()[..] else { panic!("{}", run.out) };
    let truths = played["solution"].as_array().unwrap();
    for clause in [[1, 2, 3], [-1, 2, -4]] {
        assert_eq!(clause.iter().filter(|&&literal| truths.contains(&json!(literal))).count(), 1);
    }
    assert!(bad["error"].as_str().unwrap().contains("line 6: a clause needs three literals"));

    let utf16 = "\u{feff}% old Mac\rp cnf 3 1\r1 2 3 0\r".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(nonet("neural --json", Vec::from_iter(utf16)).json()[0]["solved"], true);

    let impossible = nonet("neural --sat --json", "1 2 3\n-1 -2 -3\n");
    assert_eq!((impossible.status, &impossible.json()[0]["solved"]), (1, &json!(false)));
}

#[test]
fn an_argument_that_is_a_cell_short_is_not_taken_for_a_file() {
    let run = nonet(&format!("solve {}", &generated("easy")[1..]), "");
    assert!(run.status == 2 && run.err.contains("80"), "{}", run.err);
}

#[test]
fn a_rule_that_only_shading_or_candidates_give_is_named() {
    let shaded = nonet("solve ../grid/tests/text/samples/bad-url-rule-in-shading.txt", "");
    assert!(shaded.status == 2 && shaded.err.contains("variant (a rule shown by shaded cells)"));

    // With its 1s and 2s gone, only the candidates say which way round they go.
    let solution = nonet("solve", generated("easy")).out;
    let cell = |digit: char| match digit {
        '1' | '2' => format!("{digit}9 "),
        digit => format!("{digit} "),
    };
    let marked = nonet("solve", String::from_iter(solution.trim().chars().map(cell)));
    assert!(marked.status == 2 && marked.err.contains("only if its candidates"), "{}", marked.err);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for command in ["solve", "print", "print --output"] {
        let run = nonet(&format!("{command} absent/\u{1b}]0;x\u{7}\u{9b}"), "");
        assert!(run.err.contains(r"absent/\u{1b}]0;x\u{7}\u{9b}"), "{:?}", run.err);
    }
}

#[test]
fn a_daily_is_the_apps_puzzle_and_has_the_effort_that_grade_gives() {
    let rows = nonet("generate --daily 2024-02-29 --level hard -n 2 --json", "").json();
    let apps =
        [19_782, 19_783].map(|day| nonet_generator::daily(nonet_logic::Level::Hard, day).unwrap());
    assert_eq!([grid(&rows[0]["puzzle"]), grid(&rows[1]["puzzle"])], apps);
    let graded = nonet("grade --json", format!("{}\n{}\n", apps[0], generated("easy"))).json();
    assert_eq!(graded[0]["effort"], rows[0]["effort"]);
    let [hard, easy] = [0, 1].map(|row| graded[row]["effort"].as_f64().unwrap());
    assert!(hard > easy && easy > 0.0);
}
