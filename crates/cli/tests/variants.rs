use serde_json::{Value, json};

/// A 4 × 4 killer with no givens.
const KILLER: &str = "2x2k:p,a______aa_baa_aa,5a4_6_7_7d6b5b";

/// The exit status, and standard output and error.
fn nonet(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_nonet"));
    let output = command.args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn first_row(out: &str) -> Value {
    serde_json::from_str(out.lines().next().unwrap()).unwrap()
}

fn classic() -> String {
    nonet(&["generate", "--seed", "1"], "").1.trim().to_owned()
}

#[test]
fn solve_reports_a_variant_with_its_size_and_rules() {
    let (status, out, _) = nonet(&["solve", "--json", KILLER], "");
    let row = first_row(&out);
    assert_eq!((status, &row["size"], &row["rules"]), (0, &json!(4), &json!(["killer"])));
    assert!(row["puzzle"].as_str().unwrap().starts_with("n4x4.p.killer."));
    // Its own output is input too.
    assert_eq!(nonet(&["solve"], &out).1.trim(), row["solution"]);
    assert_eq!(row["solution"].as_str().unwrap().len(), 16);
}

#[test]
fn a_large_solution_has_one_character_a_cell() {
    let digit = |cell: usize| (cell / 16 % 4 * 4 + cell / 64 + cell) % 16 + 1;
    let cells = (0..256).map(|cell| if cell % 7 == 0 { 0 } else { digit(cell) }.to_string());
    let (status, out, _) = nonet(&["solve"], &Vec::from_iter(cells).join(" "));
    assert_eq!((status, out.len(), &out[..16]), (0, 257, "123456789ABCDEFG"));
}

#[test]
fn every_classic_report_has_a_size_and_no_rules() {
    for command in ["solve", "grade", "steps", "generate"] {
        let input = if command == "generate" { String::new() } else { classic() };
        let row = first_row(&nonet(&[command, "--json"], &input).1);
        assert_eq!((&row["size"], &row["rules"]), (&json!(9), &json!([])), "{command}");
    }
}

#[test]
fn each_converted_form_is_read_back_as_input_or_as_an_argument() {
    for puzzle in [KILLER.to_owned(), classic()] {
        let solved = nonet(&["solve", "--json"], &puzzle);
        for form in ["line", "fpuzzles", "link", "sudokupad"] {
            let (status, text, _) = nonet(&["convert", "--to", form], &puzzle);
            assert_eq!((status, text.lines().count()), (0, 1));
            assert_eq!(nonet(&["solve", "--json"], &text), solved, "{text}");
            assert_eq!(nonet(&["solve", "--json", text.trim()], ""), solved, "{text}");
        }
    }
    let link = nonet(&["convert", "--to", "link", "--site", "https://example.org", KILLER], "").1;
    assert!(link.starts_with("https://example.org/#/play?p=n4x4."));
    assert_eq!(nonet(&["convert", "--to", "link", "--site", "example.org", KILLER], "").0, 2);
}

#[test]
fn an_improper_variant_exits_1_unless_its_text_may_hold_a_rule() {
    let open = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    let (status, out, _) = nonet(&["solve", "--json"], &open.to_string());
    assert_eq!((status, &first_row(&out)["solutions"]), (1, &json!(2)));

    let mut worded = open;
    worded["ruleset"] = "Corners hold primes.".into();
    for args in [&["solve", "--json"][..], &["convert", "--to", "line", "--json"]] {
        let (status, out, err) = nonet(args, &format!("\n{worded}\n{KILLER}\n"));
        assert_eq!((status, out.lines().count()), (2, 2));
        assert!(first_row(&out)["puzzle"].is_null());
        assert!(err.contains("line 2: ") && err.contains("Corners hold primes"), "{err}");
    }
}

#[test]
#[cfg(feature = "tract")]
fn the_transformer_names_the_variant_that_it_refuses() {
    let (status, out, err) = nonet(&["neural"], KILLER);
    assert_eq!((status, &*out), (2, ""));
    assert!(err.contains("variant (4×4, killer)") && err.contains("only classic"), "{err}");
}

#[test]
fn a_generated_variant_is_graded_as_asked_and_its_steps_reach_its_solution() {
    let (status, out, _) = nonet(
        &["generate", "--size", "12", "--rules", "x,thermo", "-l", "medium", "-s", "1", "--json"],
        "",
    );
    let (made, graded) = (first_row(&out), first_row(&nonet(&["grade", "--json"], &out).1));
    assert_eq!((status, &made["size"], &made["rules"]), (0, &json!(12), &json!(["x", "thermo"])));
    assert_eq!((&graded["level"], &graded["rating"]), (&json!("medium"), &Value::Null));
    assert!(graded["effort"].as_f64().unwrap() > 0.0 && graded["effort"] == made["effort"]);

    let explained = first_row(&nonet(&["steps", "--json"], &out).1);
    let solution =
        Vec::from_iter(made["solution"].as_str().unwrap().chars().map(|c| c.to_digit(17).unwrap()));
    let placed = explained["steps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["place"].as_array().unwrap());
    assert!(placed.clone().all(|pair| pair[1] == solution[pair[0].as_u64().unwrap() as usize]));
    assert!(placed.count() > 60 && explained.get("unfinished").is_none());
}

#[test]
fn generate_names_what_it_cannot_make() {
    let orders = [
        ("--size 4 --level extreme", "can make are: easy"),
        ("--size 7", "4, 6, 8, 9, 12 and 16"),
        ("--rules killer,fog", "anti-knight"),
        ("--size 6 --rules windoku", "9×9"),
        ("--rules x --givens 30", "classic 9×9"),
    ];
    for (order, cause) in orders {
        let (status, out, err) =
            nonet(&Vec::from_iter(["generate"].into_iter().chain(order.split(' '))), "");
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{order}: {err}");
    }
}
