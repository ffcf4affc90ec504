use assert_cmd::Command;
use serde_json::{Value, json};

const SMALL: &str = "n4x4.a2b342b312b4a.end";

fn run(args: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_nonet")).args(args).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn ask(args: &[&str]) -> Value {
    serde_json::from_str(&run(&[args, &["--json"]].concat()).1).unwrap()
}

#[test]
fn a_step_has_its_drawing_and_a_hint_goes_on_from_the_entries_and_eliminations_before_it() {
    let made = ask(&["generate", "--technique", "xy-chain", "--seed", "1"]);
    let puzzle = made["puzzle"].as_str().unwrap();
    let (mut digits, mut ruled_out) = (Vec::from(puzzle), Vec::new());
    let all = ask(&["steps", puzzle]);
    let steps = all["steps"].as_array().unwrap();
    let chain = steps.iter().position(|step| step["technique"] == "xy-chain").unwrap();
    for step in &steps[..chain] {
        let [place, remove] = ["place", "remove"]
            .map(|name| serde_json::from_value::<Vec<(usize, u8)>>(step[name].clone()).unwrap());
        place.into_iter().for_each(|(cell, digit)| digits[cell] = b'0' + digit);
        ruled_out.extend(remove.iter().map(|(cell, digit)| format!("--ruled-out={cell}:{digit}")));
    }
    let own = ["hint", puzzle, "--digits", str::from_utf8(&digits).unwrap()];
    let hint = ask(&Vec::from_iter(own.into_iter().chain(ruled_out.iter().map(String::as_str))));
    assert_eq!((&hint["status"], &hint["technique"]), (&json!("step"), &json!("xy-chain")));
    assert!(hint["walk"].as_array().unwrap().len() > 2);
    for step in [&hint, &steps[chain]] {
        let (drawing, gone) = (&step["drawing"], &step["remove"][0]);
        let struck = json!({ "cell": gone[0], "digit": gone[1], "role": "remove" });
        assert!(drawing["candidates"].as_array().unwrap().contains(&struck));
        assert_eq!([0, 1].map(|at| &drawing["links"][at]["role"]), ["strong", "weak"]);
    }
}

#[test]
fn a_mistake_comes_before_any_step_whether_it_is_in_a_link_or_an_option() {
    let link = format!("#/play?p={SMALL}&e=4000000000000000");
    for (args, status, mistake) in [
        (&["hint", &link][..], "wrong-digit", json!([0, 4])),
        (&["hint", SMALL, "--digits", "4... .... .... ...."], "wrong-digit", json!([0, 4])),
        (&["hint", SMALL, "--ruled-out", "0:3,0:1"], "wrong-elimination", json!([0, 1])),
        (&["hint", SMALL, "--digits", "1234342143122143"], "solved", Value::Null),
    ] {
        let hint = ask(args);
        assert_eq!((&hint["status"], &hint["mistake"]), (&json!(status), &mistake), "{args:?}");
    }
}

#[test]
fn a_position_that_cannot_be_is_refused_with_its_cause() {
    let cut = format!("#/play?p={SMALL}&e=400");
    for (args, status, cause) in [
        (&["hint", SMALL, "--digits", "123"][..], 2, "16 characters"),
        (&["hint", SMALL, "--digits", ".3.............."], 2, "R1C2"),
        (&["hint", SMALL, "--ruled-out", "16:1"], 2, "no digit 1 in cell 16"),
        (&["hint", SMALL, "--ruled-out", "r1c1"], 2, "12:3"),
        (&["hint", &cut], 2, "damaged"),
        (&["hint", "n4x4.p.end"], 1, "more than one solution"),
    ] {
        let (code, said) = run(args);
        assert!(code == Some(status) && said.contains(cause), "{args:?}: {said}");
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let (_, script) = run(&["completions", shell]);
        assert!(
            ["hint", "large-print", "x-wing"].iter().all(|word| script.contains(word)),
            "{shell}"
        );
    }
}

#[test]
fn a_language_changes_every_steps_words_and_nothing_else() {
    let without_words = |language| {
        let mut steps = ask(&["steps", SMALL, "--language", language])["steps"].take();
        let words = Vec::from_iter(
            steps.as_array_mut().unwrap().iter_mut().map(|step| step["text"].take()),
        );
        (steps, words)
    };
    let (steps, english) = without_words("en");
    for language in ["de", "es", "fr", "pt-BR", "ja", "zh"] {
        let (own, words) = without_words(language);
        assert!(own == steps && words.iter().zip(&english).all(|(a, b)| a != b), "{language}");
    }
    assert!(run(&["steps", SMALL, "--language", "nl"]).1.contains("the languages are en, "));
}
