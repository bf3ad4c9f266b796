use outflank_text::{Catalogue, Language, Message};
use serde_json::json;

static ENGLISH: Catalogue = Catalogue::new(
    Language::ENGLISH,
    "
# A comment = no sentence.
says = <b>{ $what }</b>, as 1 < 2 > 0
discs = { $color ->
    [black] Black
   *[white] White
} has { $count ->
    [one] a <stable-disc>disc</stable-disc>
   *[other] { $count } discs
}
",
);

fn says() -> Message {
    Message::new("says")
}

fn discs(count: u32) -> Message {
    let message = Message::new("discs").text("color", "black");
    message.with("count", count)
}

#[test]
fn selectors_choose_by_key_and_by_number() {
    assert_eq!(ENGLISH.word(&discs(1)), "Black has a disc");
    assert_eq!(ENGLISH.word(&discs(1200)), "Black has 1200 discs");
}

#[test]
fn markup_is_dropped_and_arguments_stay_as_they_are() {
    let message = says().text("what", "<i>{ $x }</i>");
    assert_eq!(ENGLISH.word(&message), "<i>{ $x }</i>, as 1 < 2 > 0");
    assert_eq!(
        ENGLISH.word(&says().with("what", message)),
        "<i>{ $x }</i>, as 1 < 2 > 0, as 1 < 2 > 0"
    );
}

#[test]
fn lists_are_joined() {
    for (length, joined) in (0..).zip(["", "a", "a and b", "a, b and c", "a, b, c and d"]) {
        let text = ENGLISH.word(&says().list("what", ('a'..).take(length)));
        assert_eq!(text, format!("{joined}, as 1 < 2 > 0"));
    }
}

#[test]
fn a_missing_sentence_or_argument_is_found() {
    assert_eq!(ENGLISH.word(&Message::new("lost")), "lost");
    for (message, named) in [
        (Message::new("lost"), "lost"),
        (says().with("what", Message::new("lost")), "lost"),
        (says().text("wrong", ""), "$what"),
        (Message::new("discs").with("count", 2), "$color"),
    ] {
        let fault = ENGLISH.try_word(&message).unwrap_err();
        assert!(fault.contains(named), "{fault}");
    }
}

#[test]
fn ids_are_listed() {
    assert_eq!(Vec::from_iter(ENGLISH.ids()), ["says", "discs"]);
}

#[test]
fn a_message_serialises_as_its_id_and_arguments() {
    let message = discs(2).list("squares", ["a1"]).with("why", says());
    let args = json!({"color": "black", "count": 2.0, "squares": ["a1"], "why": {"id": "says"}});
    assert_eq!(json!(message), json!({"id": "discs", "args": args}));
}
